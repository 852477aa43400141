// The npm package from a git URL, which builds it through `prepare`.
import { describe } from "node:test";
import { testElementPackage } from "./element.js";
import { repository } from "./project.js";

describe("the npm package from a git URL", () => {
  testElementPackage((project) => {
    project.run(["npm", "install", "--no-audit", `git+${repository.url}#${repository.commit}`]);
  });
});
