import assert from "node:assert/strict";
import { released, seeded } from "../support/data.js";
import { test } from "../support/engines.js";
import { mutated } from "../support/mutation.js";
import { site } from "../support/servers.js";
import { sized } from "../support/tier.js";

test("damaged links, one after another, each leave a figure or a message and no error", async ({
  tab,
}) => {
  await tab.goto(site);
  const random = seeded(1883);
  const samples = released.links.map(({ link }) => link);
  const links = Array.from({ length: Number(process.env.DAMAGED_LINKS ?? sized(60, 600)) }, () =>
    mutated(samples, random).toWellFormed(),
  );
  for (const link of links) {
    const drawn = await tab.evaluate(async (link) => {
      location.hash = link;
      await new Promise((resolve) => setTimeout(resolve));
      const figure = document.querySelector("#figure > *");
      await figure.ready;
      return figure.shadowRoot.querySelector(".frame").textContent.trim();
    }, link);
    assert.ok(drawn.length > 0, link);
    assert.doesNotMatch(
      drawn,
      /undefined|NaN|\[object|Cannot read|unreachable|is not a function/,
      link,
    );
  }
});
