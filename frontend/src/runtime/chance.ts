// The games' own generator, SplitMix64, draw for draw as in rules/chance.py.
const SPAN = 1n << 64n;
const wrapped = (bits: bigint) => BigInt.asUintN(64, bits);

export class Chance {
  state: bigint;

  constructor(seed: bigint) {
    this.state = wrapped(seed);
  }

  private next(): bigint {
    this.state = wrapped(this.state + 0x9e3779b97f4a7c15n);
    let bits = wrapped((this.state ^ (this.state >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = wrapped((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    return bits ^ (bits >> 31n);
  }

  /** One of 0 to `count` - 1, each equally likely. */
  below(count: number): number {
    const fairLimit = SPAN - (SPAN % BigInt(count));
    for (;;) {
      const bits = this.next();
      if (bits < fairLimit) return Number(bits % BigInt(count));
    }
  }

  /** Fisher-Yates, from the last place to the second. */
  shuffle<T>(things: T[]): void {
    for (let place = things.length - 1; place > 0; place--) {
      const other = this.below(place + 1);
      [things[place], things[other]] = [things[other] as T, things[place] as T];
    }
  }
}
