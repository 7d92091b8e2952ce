import { readdirSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { extname } from "node:path";

export const LOOPBACK = "127.0.0.1";

/** The bundle lies in one folder, with the app beside it. */
const APP = new URL("web/", import.meta.url);
const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};
/** Another site can point its own name at this address, and would then be given the file. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** Answers from a fixed list that is read at the start, so no request can name any other file. */
export function createAppServer(file?: { readonly name: string; readonly bytes: Uint8Array }): Server {
  const pages = new Map<string, { type: string; body: string | Uint8Array }>(
    readdirSync(APP).map((name) => [
      `/${name}`,
      { type: `${TYPES[extname(name)]}; charset=utf-8`, body: readFileSync(new URL(name, APP)) },
    ]),
  );
  const index = readFileSync(new URL("index.html", APP), "utf8").replace(
    'content=""',
    () => `content="${encodeURIComponent(file?.name ?? "")}"`,
  );
  for (const path of ["/", "/index.html"]) pages.set(path, { type: "text/html; charset=utf-8", body: index });
  if (file) pages.set("/file", { type: "application/octet-stream", body: file.bytes });
  return createServer(({ method = "", url = "", headers }, response) => {
    const page = pages.get(url.split("?")[0]);
    const status = !OWN_HOST.test(headers.host ?? "")
      ? 403
      : !["GET", "HEAD"].includes(method)
        ? 405
        : page
          ? 200
          : 404;
    if (status !== 200 || !page) response.writeHead(status).end();
    else
      response
        .writeHead(status, {
          "Content-Type": page.type,
          "Cache-Control": "no-cache",
          "X-Content-Type-Options": "nosniff",
        })
        .end(page.body);
  });
}
