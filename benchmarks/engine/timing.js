// How both scripts on Node are timed.
const WARM_UP = 20_000;

export function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function rate(game, count) {
  for (let step = 0; step < WARM_UP; step++) game.next();
  const began = cpuSeconds();
  let choices = 0;
  for (let step = 0; step < count; step++) if (game.next().value[1].length) choices++;
  return choices / (cpuSeconds() - began);
}
