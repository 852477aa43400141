// The code in docs/packages.md, so that the trials run what a reader would copy.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/example.js";

const guide = readFileSync(join(root, "docs/packages.md"), "utf8");

/** The first code block in this language. */
export const snippet = (language) => guide.match(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "ms"))[1];
