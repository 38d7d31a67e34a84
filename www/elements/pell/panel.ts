import type { TemplateResult } from "lit-html";
import type { Job } from "../shared/query.js";
import type { Attributes } from "../shell/figure.js";

/** What one tab of `<swap-pell>` shows. Only the open one has its state in the attributes. */
export interface Panel {
  /** Its work, which runs while it is open and in sight. */
  readonly queries: Job[];
  readonly attributes: Attributes;
  /** Takes up the attributes, and asks for what it then needs. */
  configure(): unknown;
  render(): TemplateResult;
}
