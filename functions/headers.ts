/** Every answer has these. */
export const COMMON_HEADERS = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": "*",
  "X-Content-Type-Options": "nosniff",
  // Cloudflare may cache a response that does not say. A route that can be cached overrides this.
  "Cache-Control": "no-store",
};
