import { shown } from "../../../words.ts";
import { OPENED_HYPHEN_BYTES } from "../costs.ts";
import type { Direction, Draft } from "../draft.ts";
import { bare, isLink, isPhrase, type Part, type Phrase, splitParts, wordsOf } from "../phrases.ts";
import { ambiguous, invalid } from "../problems.ts";
import { EDGES_WORD, folded, NODES_WORD, TITLE_WORD } from "../vocabulary.ts";

/** Groups of nodes with a link between each two. A colon is the link "listed". */
export interface Chain {
  groups: Phrase[][];
  links: (Direction | "listed")[];
  line: number;
}

export interface PartedLine {
  parts: Part[];
  line: number;
}

const BOTH_WAYS: Part = { kind: "link", direction: "both" };

/** Opens `A-B` into an edge, and `A-B B-C` into two. */
function withHyphensOpened(part: Part, draft: Draft): Part[] {
  if (!isPhrase(part) || part.isQuoted || !part.text.includes("-")) return [part];
  draft.room.take((part.text.split("-").length - 1) * OPENED_HYPHEN_BYTES);
  const words = wordsOf(part);
  const edges = words.every((word) => /.-./.test(word)) ? words : [part.text];
  return edges.flatMap((edge, index): Part[] => {
    const names = edge.split("-").map((name) => (name.trim() ? [bare(name.trim())] : []));
    const chain = names.flatMap((name, at) => (at > 0 ? [BOTH_WAYS, ...name] : name));
    return index > 0 ? [{ kind: "semicolon" }, ...chain] : chain;
  });
}

function chainsOfClause(parts: Part[], line: number): Chain[] {
  const chains: Chain[] = [];
  let loose: Phrase[] = [];
  for (const segment of splitParts(parts, "comma")) {
    const links = segment.filter(isLink).map(({ direction }) => direction);
    const groups = splitParts(segment, "link").map((run) => run.filter(isPhrase));
    if (links.length === 0) {
      for (const phrase of groups[0]!) loose.push(phrase);
      continue;
    }
    if (chains.length > 0 && loose.length > 0) {
      throw ambiguous(
        line,
        `${shown(loose[0]!.text)} may belong to either edge. Put each on its own line.`,
      );
    }
    groups[0] = [...loose, ...groups[0]!];
    loose = [];
    chains.push({ groups, links, line });
  }
  const last = chains.at(-1);
  if (!last) return loose.length > 0 ? [{ groups: [loose], links: [], line }] : [];
  last.groups.push([...last.groups.pop()!, ...loose]);
  return chains;
}

/** Deals with `stops: C`, `Edges:` and the like, and returns what is left of the line. */
function withoutLabel({ parts, line }: PartedLine, draft: Draft): Part[] {
  const colon = parts.findIndex((part) => part.kind === "colon");
  if (colon < 0) return parts;
  const [before, after] = [parts.slice(0, colon), parts.slice(colon + 1)];
  if (before.some(isLink) || before.some((part) => isPhrase(part) && /\S-\S/.test(part.text))) {
    if (after.some(isLink) || parts[colon + 2]?.kind === "comma") {
      throw ambiguous(
        line,
        "The colon may start a weight or be part of a name. Write one edge on each line, and quote such names.",
      );
    }
    draft.ignore("what follows an edge's colon", line);
    return before;
  }
  const label = before
    .filter(isPhrase)
    .map(({ text }) => text)
    .join(" ");
  const word = folded(label);
  if (word === "stops" || word === "blocked" || NODES_WORD.test(word)) {
    for (const { text } of after.filter(isPhrase)) {
      if (word === "stops" || word === "blocked") draft.mark(word, text, line);
      else if (after.length > 1) draft.mention(text, line);
      else draft.ignore(`the line ${shown(label)}`, line);
    }
    return [];
  }
  if (EDGES_WORD.test(word) || TITLE_WORD.test(label))
    return after.length > 1 || /-/.test(after.find(isPhrase)?.text ?? "") ? after : [];
  if (after.some(isLink)) {
    throw ambiguous(
      line,
      `${shown(label)} may be a node or a label. Write "A: B, C" or "A -> B", and quote names that hold a colon.`,
    );
  }
  draft.ignore(`the line ${shown(label)}`, line);
  return [];
}

/** Lines of edges. A hyphen links only on a line that has no clearer link. */
export function edgeChains(lines: PartedLine[], draft: Draft): Chain[] {
  const linked = lines.filter(({ parts }) => parts.some(isLink));
  const known = new Set(
    linked.flatMap(({ parts }) => parts.filter(isPhrase).map(({ text }) => text)),
  );
  return lines.flatMap((given) => {
    const { line } = given;
    if (given.parts.some((part) => part.kind === "weight")) draft.ignore("weights", line);
    const parts = withoutLabel(given, draft).filter((part) => part.kind !== "weight");
    const isClear = parts.some((part) => isLink(part) || (isPhrase(part) && known.has(part.text)));
    const opened = isClear ? parts : parts.flatMap((part) => withHyphensOpened(part, draft));
    return splitParts(opened, "semicolon").flatMap((clause) => chainsOfClause(clause, line));
  });
}

/** Lines of `A: B, C`. */
export function listingChains(lines: PartedLine[], draft: Draft): Chain[] {
  return lines.flatMap(({ parts, line }, index) => {
    const hasSeveral = parts.filter((part) => part.kind === "colon").length > 1;
    if (parts.some((part) => part.kind === "weight")) draft.ignore("weights", line);
    const clauses = hasSeveral ? splitParts(parts, "semicolon") : [parts];
    return clauses.flatMap((clause): Chain[] => {
      const groups = splitParts(clause, "colon").map((run) => run.filter(isPhrase));
      const [heads, tails] = groups as [Phrase[], Phrase[]?];
      if (groups.length > 2 || (tails ? heads.length !== 1 : heads.length > 1)) {
        throw invalid(
          line,
          'Expected a node, a colon and its neighbours. Write one "A: B, C" on each line.',
        );
      }
      const label = heads[0]?.text ?? "";
      if (index === 0 && !tails?.length && TITLE_WORD.test(label)) {
        draft.ignore(`the heading ${shown(label)}`, line);
        return [];
      }
      if (label === "stops" || label === "blocked") {
        for (const { text } of tails ?? []) draft.mark(label, text, line);
        return [];
      }
      const named = tails?.filter(
        ({ text, isQuoted }) => isQuoted || !/^(?:none|null|\(none\)|∅)$/i.test(text),
      );
      return [
        named?.length
          ? { groups: [heads, named], links: ["listed"], line }
          : { groups: [heads], links: tails ? ["listed"] : [], line },
      ];
    });
  });
}
