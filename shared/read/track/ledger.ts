import { type ErrorCode, SerpentineError } from "../../errors.ts";
import type { Note } from "../../notes.ts";
import type { RuleChanges } from "../../track/rules.ts";
import { BYTES, type Room } from "../room.ts";
import type { BoardFormat, StatedSize } from "./draft.ts";
import type { Group, Token, Tokens } from "./tokens.ts";
import { isJumpLabel, type Sense } from "./vocabulary.ts";

/** Two numbers that a reader takes for a jump. */
export interface Find {
  from: Token;
  to: Token;
  format: BoardFormat;
  topic: Sense | undefined;
  /** `to` is a distance and not a cell. */
  offset?: boolean;
  /** The text gives the two ends and no direction. */
  undirected?: boolean;
  /** Only its shape says that it is a jump, so it gives way to jumps that are called so. */
  doubtful?: boolean;
}

export interface StatedCount {
  label: "snake" | "ladder" | "jump";
  token: Token;
}

/** Whether a topic leaves room for its numbers to be a jump. */
export function mayBeJump(topic: Sense | undefined): boolean {
  return topic?.label === undefined || isJumpLabel(topic.label);
}

/** Whether a topic is a word that we do not know, such as a variable's name. */
export function isUnknown(topic: Sense | undefined): boolean {
  return topic !== undefined && topic.label === undefined;
}

export function refusal(code: ErrorCode, { line }: { line: number }, detail: string) {
  return new SerpentineError(code, `Line ${line}: ${detail}`, { line });
}

/** Marks two numbers as used, and makes them a jump. */
export function findOf(
  from: Token,
  to: Token,
  format: BoardFormat,
  traits: Partial<Find> = {},
): Find {
  from.used = to.used = true;
  const nearest = isJumpLabel(from.sense?.label) ? from.sense : (to.sense ?? from.sense);
  const topic = "topic" in traits ? traits.topic : nearest;
  const { offset = false, undirected = false, doubtful = isUnknown(topic) } = traits;
  return { from, to, format, topic, offset, undirected, doubtful };
}

/** The account of one text: each reader takes the numbers that it understands, and no others. */
export class Ledger {
  readonly tokens: Token[];
  readonly groups: Group[];
  readonly finds: Find[] = [];
  readonly sizes: StatedSize[] = [];
  readonly counts: StatedCount[] = [];
  readonly outputs: number[] = [];
  readonly notes: Note[] = [];
  readonly ruleMentions: { words: string; line: number; change?: RuleChanges | undefined }[] = [];

  readonly room: Room;

  constructor({ tokens, groups }: Tokens, room: Room) {
    this.room = room;
    this.tokens = tokens;
    this.groups = groups;
  }

  take(from: Token, to: Token, format: BoardFormat, traits: Partial<Find> = {}): Find {
    this.room.take(BYTES.find);
    const find = findOf(from, to, format, traits);
    this.finds.push(find);
    return find;
  }

  /** Adds a note unless one like it is there already. */
  noteOnce(note: Note): void {
    const repeated = this.notes.some((each) => each.message === note.message);
    if (!repeated) this.notes.push(note);
  }
}
