// What a page says, and whether it fits.

/** Links that between them show every view, tab and figure. */
export const SCREENS = [
  "view=story&topic=1",
  "view=story&topic=2",
  "view=story&topic=3",
  "view=play&moves=3.5.6",
  "view=play&rules=strict&moves=3.2.1&pieces=frogs",
  "view=play&red=1&blue=1&moves=1.3.2",
  "view=play&red=2&blue=4",
  "view=play&red=1000&blue=1000&at=123456",
  "view=play&red=x&theme=y&mark=99",
  "view=grid&shape=3x3x3&at=5",
  "view=grid&shape=3x3&shortest",
  "view=draw&board=RR..BB",
  "view=table&given=1-3&added=2x3&show=predictions,differences,split,plot,formula",
  ...[1, 2, 3, 4, 5].map((argument) => `view=why&argument=${argument}&at=7`),
  "view=pell&terms=20",
  ...[1, 2, 3, 4, 5].map((step) => `view=pell&step=${step}`),
  "view=pell&question=n(n+4)=k(3k-1)/2",
  "view=pell&question=n^2=625-k^2",
  "view=pell&d=61&rhs=1",
  "view=pell&d=3&rhs=-1",
  "view=sums&terms=100000&modulus=7",
  "view=sums&d=24&rhs=-23",
  "view=army&weights&mark=0,0&arrows=-1,0R",
  ...[
    "why&figure=fold",
    "pell&figure=hyperbola",
    "sums&figure=stack",
    "army&figure=collapse",
    "army&figure=needs&column=4",
  ].map((link) => `view=${link}`),
  "view=army&game=infinite&n=11",
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((stage) => `view=lesson&stage=${stage}`),
  "view=levels",
  "view=levels&pupil&sizes=1&until=levels&stage=2",
  "view=levels&pupil&sizes=1,2&stage=3",
  ...["hand-ins", "hands&tally=5:30:2", "chairs"].map((tab) => `view=class&tab=${tab}`),
  ...["boards", "chairs", "homework"].map((sheet) => `view=worksheet&sheet=${sheet}`),
  "view=nowhere",
];

const inPage = (page, read) =>
  page.evaluate(`(${read})((function under(root) {
    return [...root.querySelectorAll("*")].flatMap((part) => [part, ...(part.shadowRoot ? under(part.shadowRoot) : [])]);
  })(document.body))`);

/** Opens every fold and panel, starts every lazy figure, and waits until nothing more is written. */
export async function unfold(page) {
  for (let last, now; now === undefined || now !== last; ) {
    last = now;
    await inPage(page, async (parts) => {
      for (const part of parts) {
        if (part.matches("details")) part.open = true;
        if (part.matches("[aria-expanded=false]") && !part.isUnfolded) {
          part.isUnfolded = true;
          part.click();
        }
        if (part.matches("[autoplay]")) part.autoplay = part.loop = false;
        if (part.matches("[loading=lazy]")) {
          part.removeAttribute("loading");
          part.scrollIntoView({ behavior: "instant" });
          // Observers are told in order, so the figure's own has seen it by then.
          await new Promise((resolve) => new IntersectionObserver(resolve).observe(part));
        }
        // Asking for its values has it drawn even while it is out of sight.
        part.values;
        await part.ready;
      }
    });
    await page.waitForTimeout(150);
    const isBusy = await page.locator(".loading, progress").count();
    now = isBusy ? undefined : (await wordsOn(page)).join();
  }
}

/** All that can be seen or heard. */
export const wordsOn = (page) =>
  inPage(page, (parts) =>
    [
      document.title,
      ...parts
        .filter(
          (part) => !part.closest("script, style, noscript, textarea, #language option, .spoken"),
        )
        .flatMap((part) => [
          ...[...part.childNodes].map((node) =>
            node instanceof Text && !part.shadowRoot ? node.data : "",
          ),
          ...[
            "aria-label",
            "aria-valuetext",
            "title",
            "label",
            "placeholder",
            "alt",
            "data-name",
          ].map((name) => part.getAttribute(name) ?? ""),
        ]),
    ]
      .map((text) => text.trim())
      .filter(Boolean),
  );

/** Words that leave the screen, their button or whatever clips them, with no way to scroll to them. */
export const clippedOn = (page) =>
  inPage(page, (parts) => {
    const parentOf = (part) => part.parentElement ?? part.getRootNode().host;
    function isCut(text, part) {
      const { overflowX, clipPath } = getComputedStyle(part);
      if (
        clipPath !== "none" ||
        /auto|scroll/.test(overflowX) ||
        part.matches("select, .window, .findings td")
      )
        return false;
      const { left, right } = part.getBoundingClientRect();
      const isEdge = overflowX !== "visible" || part.matches("html, button, .page");
      if (isEdge && (text.left < left - 1.5 || text.right > right + 1.5)) return true;
      return !!parentOf(part) && isCut(text, parentOf(part));
    }
    const cut = parts
      .filter((part) => part.checkVisibility({ visibilityProperty: true }))
      .flatMap((part) => [...part.childNodes])
      .filter((node) => node instanceof Text && /\p{L}{2}/u.test(node.data))
      .filter((node) => {
        const range = new Range();
        range.selectNode(node);
        const box = range.getBoundingClientRect();
        return box.width > 0 && isCut(box, node.parentElement);
      });
    const spare = document.documentElement.scrollWidth - innerWidth;
    return [
      ...cut.map(({ data }) => data.slice(0, 60)),
      ...(spare > 0 ? [`${spare} px too wide`] : []),
    ];
  });
