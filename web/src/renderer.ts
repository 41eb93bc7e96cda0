// The game lays out and paints every screen itself. This file only carries out its few drawing commands.

/** These are the font families, in the order of the game's `Face`. */
export const families = ["minowell-regular", "minowell-bold", "minowell-fixed"] as const;

/** An image is a picture or a line of text. Only a picture can be drawn in part. */
export interface Image {
  draw(
    x: number,
    y: number,
    rgb: number,
    alpha: number,
    left: number,
    top: number,
    width: number,
    height: number,
  ): void;
}

const white = 0xffffff;
/** A picture keeps a copy for each colour that it was drawn in, but no more than this many. */
const mostTints = 24;

function cssColour(rgb: number): string {
  return "#" + rgb.toString(16).padStart(6, "0");
}

function contextOf(canvas: HTMLCanvasElement, options?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", options);
  if (!context) throw new DOMException("There is no Canvas 2D.", "NotSupportedError");
  return context;
}

/** Returns a canvas with the pixels, their colours multiplied by a tint. */
function tinted(pixels: ImageData, rgb: number): HTMLCanvasElement {
  const factors = [(rgb >> 16) / 255, ((rgb >> 8) & 255) / 255, (rgb & 255) / 255, 1];
  const bytes = rgb === white ? pixels.data : pixels.data.map((value, index) => value * (factors[index % 4] ?? 1));
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels.width, height: pixels.height });
  contextOf(canvas).putImageData(new ImageData(bytes, pixels.width), 0, 0);
  return canvas;
}

export class Renderer {
  /** A CSS pixel is this many of the canvas's own. */
  density = 1;
  private readonly context: CanvasRenderingContext2D;
  // Setting the context's colour or font is slow, so the last ones are remembered.
  private rgb = -1;
  private font = "";
  private clipped = false;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = contextOf(canvas, { alpha: false });
  }

  get width(): number {
    return this.canvas.width;
  }

  get height(): number {
    return this.canvas.height;
  }

  /** Gives the canvas exactly as many pixels as it covers on the screen. That also erases it. */
  fit(exact?: ResizeObserverSize): void {
    const { width, height } = this.canvas.getBoundingClientRect();
    const rounded = (length: number, exactLength = 0): number =>
      Math.abs(exactLength - length * devicePixelRatio) < 2 ? exactLength : Math.round(length * devicePixelRatio);
    this.canvas.width = Math.max(1, rounded(width, exact?.inlineSize));
    this.canvas.height = Math.max(1, rounded(height, exact?.blockSize));
    this.density = this.canvas.width / Math.max(1, width);
    this.forgetState();
  }

  clip(x: number, y: number, width: number, height: number): void {
    this.context.save();
    this.context.beginPath();
    this.context.rect(x, y, width, height);
    this.context.clip();
    this.clipped = true;
  }

  unclip(): void {
    if (!this.clipped) return;
    this.context.restore();
    this.forgetState();
  }

  fill(x: number, y: number, width: number, height: number, rgb: number, alpha: number): void {
    this.usePaint(rgb, alpha);
    this.context.fillRect(x, y, width, height);
  }

  picture(rgba: Uint8Array, pictureWidth: number): Image {
    const pixels = new ImageData(new Uint8ClampedArray(rgba), pictureWidth);
    const copies = new Map<number, HTMLCanvasElement>();
    return {
      draw: (x, y, rgb, alpha, left, top, width, height) => {
        let copy = copies.get(rgb);
        if (!copy) {
          if (copies.size >= mostTints) copies.clear();
          copies.set(rgb, (copy = tinted(pixels, rgb)));
        }
        this.context.globalAlpha = alpha;
        this.context.drawImage(copy, left, top, width, height, x, y, width, height);
      },
    };
  }

  measure(text: string, face: number, size: number): number {
    this.useFont(face, size);
    return this.context.measureText(text).width;
  }

  text(text: string, face: number, size: number): Image {
    return {
      draw: (x, y, rgb, alpha) => {
        this.useFont(face, size);
        this.usePaint(rgb, alpha);
        this.context.fillText(text, x, y);
      },
    };
  }

  private usePaint(rgb: number, alpha: number): void {
    if (rgb !== this.rgb) this.context.fillStyle = cssColour((this.rgb = rgb));
    this.context.globalAlpha = alpha;
  }

  private useFont(face: number, size: number): void {
    const font = `${String(size)}px ${families[face] ?? ""}, ${families[1]}, sans-serif`;
    if (font !== this.font) this.context.font = this.font = font;
  }

  private forgetState(): void {
    this.rgb = -1;
    this.font = "";
    this.clipped = false;
  }
}
