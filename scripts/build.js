import { build } from "./bundle/index.js";
import { main } from "./run.js";

await main(build);
