import type { PdfPages } from "../generated/api";
import { call } from "../transport/http";
import { draftPath } from "./address";

/** Longer than the server gives a PDF. */
const LIMIT_MS = 150_000;

/** Has the server draw a PDF, so that its pages need no reader of their own. */
export async function servedPdfPages(file: File): Promise<Blob[]> {
  const { pages } = await call<PdfPages>(draftPath("pdf-pages", { name: file.name }), {
    body: file,
    limitMs: LIMIT_MS,
  });
  return pages.map((page) => new Blob([Uint8Array.from(atob(page), (byte) => byte.charCodeAt(0))]));
}
