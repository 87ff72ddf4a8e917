let rules: Intl.PluralRules | undefined;

/** "1 move", "2 moves". */
export function counted(count: number, noun: string): string {
  rules ??= new Intl.PluralRules("en");
  return `${count} ${noun}${rules.select(count) === "one" ? "" : "s"}`;
}
