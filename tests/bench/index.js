import { availableParallelism, cpus } from "node:os";
import { measureBoards } from "./boards.js";
import { measureSearch } from "./search.js";

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
await measureBoards();
await measureSearch();
