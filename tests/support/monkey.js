// Runs in the page: someone who presses, types and drags at random.

/** Defines `window.monkey`. Its source is what runs, so it can use only the page, and its `clock`. */
export function releaseMonkey() {
  // It would change the window's size, in real time, and no link holds that.
  Element.prototype.requestFullscreen = undefined;
  const NUMBERS = "1|2|3|4|5|7|10|60|61|-7|1e3|2^5|10^40|1,000|0|| ";
  const OTHERS = "3x3|3x5|9x9x9|2x3, 4|RB.RB|B.R|RRBB.RRBB|SJSJ|3.5.6|n(n+2)|rb+r+b|all";
  const AWKWARD = `1/0|((|9^9^9|<b>x</b>|\u202e5|${"x".repeat(1001)}`;
  const TYPED = [NUMBERS, OTHERS, AWKWARD].flatMap((texts) => texts.split("|"));
  const KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Home End Escape + - z PageDown".split(" ");
  /** Print and the downloads leave the page, or take seconds and change nothing on it. */
  const isAvoided = (control) =>
    control.matches(".options .primary, .hosting button") || control.textContent === "GIF";
  const errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(reason));
  // Files are made, but not saved.
  HTMLAnchorElement.prototype.click = () => {};
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const oneOf = (list) => list[Math.floor(random() * list.length)];

  const within = (root, selector) => [
    ...root.querySelectorAll(selector),
    ...[
      ...root.querySelectorAll(
        "swap-board, swap-proof, swap-pell, swap-sums, swap-army, swap-table, swap-lesson, swap-levels, swap-class, swap-worksheet",
      ),
    ].flatMap((figure) => within(figure.shadowRoot, selector)),
  ];
  const nameOf = (control) => (control.ariaLabel ?? control.textContent).trim() || control.id;
  const shown = (control) =>
    control.checkVisibility({ visibilityProperty: true }) && !isAvoided(control);
  const fire = (target, Kind, type, more) =>
    target.dispatchEvent(
      new Kind(type, { bubbles: true, composed: true, cancelable: true, ...more }),
    );
  function pointIn(target) {
    const { left, top, width, height } = target.getBoundingClientRect();
    return { clientX: left + random() * width, clientY: top + random() * height };
  }
  function set(control, value) {
    control.value = value;
    fire(control, Event, "input");
    fire(control, Event, "change");
    return value.slice(0, 20);
  }

  const press = (control) => void fire(control, MouseEvent, "click", pointIn(control));
  function type(box) {
    const typed = set(box, oneOf(TYPED));
    fire(box, KeyboardEvent, "keydown", { key: "Enter" });
    return typed;
  }
  function strike(control) {
    const key = oneOf(KEYS);
    fire(control, KeyboardEvent, "keydown", {
      key,
      ctrlKey: key === "z",
      shiftKey: random() < 0.2,
    });
    return key;
  }
  function drag(square) {
    const start = pointIn(square);
    const [clientX, clientY] = Object.values(start).map((at) => at + 300 * (random() - 0.5));
    fire(square, PointerEvent, "pointerdown", start);
    fire(square, PointerEvent, "pointermove", { clientX, clientY });
    fire(square, PointerEvent, oneOf(["pointerup", "pointerup", "pointercancel"]));
  }
  async function back() {
    if (window.navigation?.canGoBack) await navigation.back().finished;
  }
  const choose = (menu) => set(menu, oneOf([...menu.options]).value);
  const slide = (range) => set(range, `${Math.round(random() * range.max)}`);

  const ACTIONS = [
    [20, ".squares .movable", press],
    [8, ".squares button", press],
    [5, ".squares button", drag],
    [40, "button:not([data-square], #share), summary, [type=radio], [type=checkbox]", press],
    [4, ".plot, .node, .picture div", press],
    [8, "[type=text]", type],
    [2, "select", choose],
    [4, "[type=range]", slide],
    [7, "[tabindex='0']", strike],
    [2, "a[href^='#']:not([target]), #share", press],
    [0.2, "h1", back],
  ].flatMap(([weight, ...action]) => Array(5 * weight).fill(action));

  function checkCounters() {
    for (const figure of within(document, "swap-board, swap-proof")) {
      const drawn = (colour) =>
        figure.shadowRoot.querySelectorAll(`.canvas .counter.${colour}`).length;
      const isWhole = !figure.shadowRoot.querySelector(".zoomed, .pans");
      if (!figure.shadowRoot.querySelector(".canvas .counter") || !isWhole) continue;
      const sides = figure.getAttribute("shape")?.split("x");
      const half = sides && (sides.reduce((product, side) => product * side) - 1) / 2;
      const board = figure.getAttribute("board");
      const owned = board
        ? ["R", "B", "."].map((letter) => board.split(letter).length - 1)
        : [...["red", "blue"].map((colour) => half ?? Number(figure.getAttribute(colour) ?? 3)), 1];
      const count = (letter) => figure.position.split(letter).length - 1;
      const held = figure.position ? [count("R"), count("B"), count(".")] : owned;
      const found = [drawn("red"), drawn("blue"), ...held];
      if (`${found}` !== `${[...owned.slice(0, 2), ...owned]}`)
        throw new Error(`Counters ${found}, for ${owned}`);
    }
  }

  /** Lets the page draw, but nothing arrive: no frame, no file and no answer from a worker. */
  async function instant() {
    for (let turn = 0; turn < 30; turn++) await undefined;
  }

  async function act(log) {
    const [selector, action] = oneOf(ACTIONS);
    const controls = within(document.querySelector("dialog[open]") ?? document, selector);
    const control = controls.length > 0 && oneOf(controls);
    if (!control || !shown(control)) return;
    // Changing the address takes real time, in which anything could arrive.
    const navigates = control.matches("a, h1");
    if (navigates) await clock.settle();
    control.focus();
    log.push(`${nameOf(control).slice(0, 30)} ${(await action(control)) ?? action.name}`);
    await (navigates ? clock.settle() : instant());
    // Actions come in bursts, so that they meet animations and work half done.
    if (random() < 0.15 || navigates) {
      clock.advance(oneOf([16, 100, 400, 2000]));
      await clock.settle();
    }
    checkCounters();
    if (errors.length > 0) throw new Error(errors[0]);
  }

  /** What a link does not hold, and the buttons that end it. */
  const PASSING = [
    "dialog[open] .top button, button.blank, .keys button, .coach .close, .opened > button",
    ".editor .status > button, .notice > button, [aria-label=Pause], .pauses, [aria-expanded=true], details[open] > summary",
    ".reveal:not(.primary), button.fetch, button.carryOn",
  ].join();

  window.monkey = {
    /** Makes so many actions, and returns what they were and the links and games that they led to. */
    async run(seed, count) {
      const log = [];
      const links = new Set();
      state = seed;
      await clock.settle();
      try {
        while (log.length < count) {
          await act(log);
          const boards = within(document, "swap-board").map((board) => board.getAttribute("moves"));
          links.add(location.hash + boards);
        }
      } catch (error) {
        throw new Error(`${error.message} at ${location.hash}, after: ${log.slice(-8).join("; ")}`);
      }
      return { actions: log, links: [...links] };
    },
    /** Closes and stops all that a link does not hold, and lets the rest finish. */
    async tidy() {
      for (let tries = 0, still = 0; still < 3; tries++) {
        await clock.settle();
        const [open] = within(document, PASSING);
        if (tries > 40) throw new Error(`${open?.outerHTML} stays open at ${location.hash}`);
        open?.click();
        for (const box of within(document, "[aria-invalid]"))
          fire(box, KeyboardEvent, "keydown", { key: "Escape" });
        await instant();
        if (!open) clock.advance(20_000);
        still = open ? 0 : still + 1;
      }
      await clock.settle();
    },
  };
}
