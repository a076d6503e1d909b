// Paints the lists that ../draw_list.hpp describes.
import { make } from './dom';
import type { Skin } from './pack';

// As Form, in core/model/scene.hpp.
const BOX = 0;
const POLYGON = 3;
const LABEL = 4;
const PICTURE = 5;
const NUMBERS_A_SHAPE = 12;

interface Picture {
  image: HTMLImageElement;
  isSharp: boolean;
}

function traceBox(pen: CanvasRenderingContext2D, [left, top, right, bottom, wanted]: Float32Array): void {
  const radius = Math.max(0, Math.min(wanted, (right - left) / 2, (bottom - top) / 2));
  pen.moveTo(left + radius, top);
  pen.arcTo(right, top, right, bottom, radius);
  pen.arcTo(right, bottom, left, bottom, radius);
  pen.arcTo(left, bottom, left, top, radius);
  pen.arcTo(left, top, right, top, radius);
  pen.closePath();
}

export class FlatPainter {
  private readonly pictures: Picture[];

  private constructor(pictures: Picture[]) {
    this.pictures = pictures;
  }

  static async load(skin: Skin): Promise<FlatPainter> {
    const pictures = skin.pictures.map(({ png, isSharp }) => ({
      image: make('img', { src: `data:image/png;base64,${png}` }),
      isSharp,
    }));
    await Promise.all(pictures.map(({ image }) => image.decode()));
    return new FlatPainter(pictures);
  }

  /** A square picture, which is to be shown at about this size. */
  picture(size: number, draw: (side: number) => Float32Array): HTMLCanvasElement {
    const side = Math.round(size * devicePixelRatio);
    const canvas = make('canvas', { width: side, height: side });
    this.paint(canvas, draw(side));
    return canvas;
  }

  paint(canvas: HTMLCanvasElement, list: Float32Array): void {
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    pen.clearRect(0, 0, canvas.width, canvas.height);
    Object.assign(pen, {
      lineCap: 'round',
      lineJoin: 'round',
      textAlign: 'center',
      textBaseline: 'middle',
      imageSmoothingQuality: 'high',
    });
    for (let at = 0; at < list.length; ) {
      const end = at + NUMBERS_A_SHAPE + list[at + NUMBERS_A_SHAPE - 1];
      this.paintShape(pen, list.subarray(at, end));
      at = end;
    }
  }

  private paintShape(pen: CanvasRenderingContext2D, shape: Float32Array): void {
    const [form, rgb, alpha, left, top, right, bottom, radius, stroke, picture, turn] = shape;
    const more = shape.subarray(NUMBERS_A_SHAPE);
    pen.fillStyle = `#${rgb.toString(16).padStart(6, '0')}`;
    pen.globalAlpha = Math.min(1, Math.max(0, alpha));
    if (form === PICTURE) {
      pen.imageSmoothingEnabled = !this.pictures[picture].isSharp;
      pen.translate((left + right) / 2, (top + bottom) / 2);
      pen.rotate((turn * Math.PI) / 180);
      pen.drawImage(this.pictures[picture].image, (left - right) / 2, (top - bottom) / 2, right - left, bottom - top);
      pen.resetTransform();
    } else if (form === LABEL) {
      pen.font = `600 ${0.82 * (bottom - top)}px system-ui, sans-serif`;
      pen.fillText(String.fromCodePoint(...more), (left + right) / 2, top + 0.54 * (bottom - top));
    } else if (form === BOX && radius === 0 && stroke === 0) {
      pen.fillRect(left, top, right - left, bottom - top);
    } else {
      pen.beginPath();
      if (form === BOX) traceBox(pen, shape.subarray(3));
      for (let i = 0; i < more.length; i += 2) pen.lineTo(more[i], more[i + 1]);
      pen.strokeStyle = pen.fillStyle;
      pen.lineWidth = stroke;
      if (form === POLYGON || stroke === 0) pen.fill();
      else pen.stroke();
    }
  }
}
