import { useEffect, useState } from "preact/hooks";

// Routes live in the fragment, which never reaches a server's or a proxy's log.
export const routes = {
  shelf: "#/",
  studio: "#/studio",
  draft: (name: string) => `#/studio/${encodeURIComponent(name)}`,
  table: (id: string) => `#/t/${id}`,
  watch: (id: string, code?: string | null) => `#/t/${id}/watch${code ? `/${code}` : ""}`,
  seat: (id: string, tokens: string[]) => `#/t/${id}/seat/${tokens.join(".")}`,
  class: (code: string) => `#/c/${code}`,
  shuffle: (deck: string, code: string) => `#/shuffle/${encodeURIComponent(deck)}/${code}`,
};

export { go } from "./ui/history";

export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const changed = () => setHash(location.hash);
    addEventListener("hashchange", changed);
    changed();
    return () => removeEventListener("hashchange", changed);
  }, []);
  try {
    return hash.split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

export const pageAddress = () => location.origin + location.pathname;
