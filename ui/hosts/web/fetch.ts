import type { Answer, Browser } from "./generated/core";

export const fetchAnswer: Browser["fetch"] = async (method, url, headers, body, milliseconds, mostBytes) => {
  const response = await fetch(url, {
    method,
    headers,
    body,
    redirect: "error",
    credentials: "omit",
    referrerPolicy: "no-referrer",
    signal: AbortSignal.timeout(milliseconds),
  });
  return { status: response.status, body: await readUpTo(mostBytes, response) } satisfies Answer;
};

/** A longer body reads as empty, which is no usable answer. */
async function readUpTo(mostBytes: number, { body }: Response): Promise<Uint8Array> {
  const bytes = new Uint8Array(mostBytes);
  const reader = body?.getReader();
  let length = 0;
  for (let chunk; (chunk = (await reader?.read())?.value); length += chunk.length) {
    if (length + chunk.length > mostBytes) {
      await reader?.cancel();
      return new Uint8Array();
    }
    bytes.set(chunk, length);
  }
  return bytes.subarray(0, length);
}
