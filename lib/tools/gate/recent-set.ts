/** A set that forgets its oldest member when it is full. */
export class RecentSet extends Set<string> {
  readonly #limit: number;

  constructor(limit: number, members: string[] = []) {
    super();
    this.#limit = limit;
    for (const member of members) this.add(member);
  }

  override add(member: string): this {
    this.delete(member);
    if (this.size >= this.#limit) this.delete(this.values().next().value as string);
    return super.add(member);
  }
}
