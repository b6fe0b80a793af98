// Drawing on a canvas with the page's own colours and type. A colour is CSS, or a variable of css/themes.css.

/** @typedef {{ size: number, colour?: string, weight?: number, align?: CanvasTextAlign, width?: number }} Type */

/** @type {(x: number, y: number, width: number, height: number, radius?: number) => string} As an SVG path. */
export const box = (x, y, width, height, r = 0) =>
  `M${x} ${y + r}q0 ${-r} ${r} ${-r}h${width - 2 * r}q${r} 0 ${r} ${r}` +
  `v${height - 2 * r}q0 ${r} ${-r} ${r}h${2 * r - width}q${-r} 0 ${-r} ${-r}z`;

export class Painter {
  #context;
  #page = getComputedStyle(document.documentElement);

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @param {string} colour */
  #use(colour) {
    this.#context.fillStyle = this.#context.strokeStyle = this.#page.getPropertyValue(colour) || colour;
  }

  /** @type {(path: string, colour: string, rim?: string) => void} */
  fill = (path, colour, rim) => {
    this.#use(colour);
    this.#context.fill(new Path2D(path));
    if (!rim) return;
    this.#use(rim);
    this.#context.lineWidth = 4;
    this.#context.stroke(new Path2D(path));
  };

  /** @type {(x: number, y: number, side: number, draw: () => void) => void} There the square has a side of 100. */
  within = (x, y, side, draw) => {
    this.#context.save();
    this.#context.transform(side / 100, 0, 0, side / 100, x, y);
    draw();
    this.#context.restore();
  };

  /**
   * Writes one line, smaller if it would pass the type's width. Returns the width that it took.
   * @type {(text: string, x: number, baseline: number, type: Type) => number}
   */
  text = (text, x, baseline, { size, colour = "--ink", weight = 800, align = "left", width = Infinity }) => {
    const context = this.#context;
    const widthAt = (/** @type {number} */ size) => {
      context.font = `${weight} ${size}px ${this.#page.fontFamily}`;
      return context.measureText(text).width;
    };
    const taken = widthAt(size * Math.min(1, width / widthAt(size)));
    this.#use(colour);
    context.textAlign = align;
    context.fillText(text, x, baseline);
    return taken;
  };
}
