import { expect, test } from "vitest";
import { isThisMachine, readLink } from "./links";
import { routes } from "./routes";

const [HOME, ID] = ["http://192.168.1.5:8253/", "amber-otter-bridge-482"];
const OURS = [
  routes.table(ID),
  routes.watch(ID),
  routes.watch(ID, "01234567"),
  routes.seat(ID, ["aB_c-D", "-Ef9"]),
  routes.class("KPTRMD"),
  routes.shuffle("crown", "7K2M-QX94"),
  routes.shuffle("l’été 2", "7K2M-QX94"),
];
const PASTINGS: Record<string, (link: string) => string> = {
  "as it is": (link) => link,
  "in a sentence": (link) => `Come and play at 8: ${link}. Bring tea!`,
  "in brackets": (link) => `(<${link}>)`,
  "with a slash after it": (link) => `${link}/`,
  "with marks of direction": (link) => `\u2068${link}\u2069\n`,
  "through a mail's filter": (link) => `https://safe.example/?url=${encodeURIComponent(link)}&data=05`,
};

for (const [how, pasted] of Object.entries(PASTINGS)) {
  test.each(OURS)(`%s, ${how}`, (route) => {
    expect(readLink(pasted(HOME + route))).toEqual({ address: HOME, route });
  });
}

test.each([
  ["Amber Otter Bridge 482", undefined],
  [" amber-otter-bridge482.", undefined],
  ["The table is amber otter bridge 482, see you", undefined],
  ["192.168.1.5:8253/#/T/AMBER-OTTER-BRIDGE-482", undefined],
  ["Open http://192.168.1.5:8253 and type amber otter bridge 482", "http://192.168.1.5:8253"],
])("%s is the table", (text, address) => {
  expect(readLink(text)).toEqual({ address, route: routes.table(ID) });
});

test.each(["KPTRMD", " kpt rmd", "Kpt-Rmd."])("%j is a class", (text) => {
  expect(readLink(text).route).toBe(routes.class("KPTRMD"));
});

test.each(["", "%E0%", "#/t/", "?!"])("%j leads to no table, and does not fail", (text) => {
  expect(readLink(text).route).toMatch(/^#\/t\/[\w-]+$/);
});

test("an address that only this machine can open is known", () => {
  const hosts = ["localhost", "games.localhost", "127.0.0.2", "[::1]", "[::]", "0.0.0.0"];
  expect(
    [...hosts, "10.0.0.2", "localhost.example"].filter((host) => isThisMachine(`http://${host}:1/`)),
  ).toEqual(hosts);
});
