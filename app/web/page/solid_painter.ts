// Paints the meshes that ../draw_list.hpp describes, with the editor's own shaders.
import fragmentShader from '../../../assets/shaders/solid.frag';
import vertexShader from '../../../assets/shaders/solid.vert';
import { make } from './dom';

// As render::Vertex.
const ATTRIBUTES = [3, 3, 4, 4, 4];
const NUMBERS_A_VERTEX = 18;

function setUp(gl: WebGL2RenderingContext): WebGLProgram {
  const program = gl.createProgram() as WebGLProgram;
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertexShader],
    [gl.FRAGMENT_SHADER, fragmentShader],
  ] as const) {
    const shader = gl.createShader(type) as WebGLShader;
    gl.shaderSource(shader, source.replace(/^#version.*/, '#version 300 es\nprecision highp float;'));
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  let offset = 0;
  ATTRIBUTES.forEach((size, index) => {
    gl.enableVertexAttribArray(index);
    gl.vertexAttribPointer(index, size, gl.FLOAT, false, 4 * NUMBERS_A_VERTEX, 4 * offset);
    offset += size;
  });
  gl.enable(gl.DEPTH_TEST);
  gl.enable(gl.CULL_FACE);
  gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
  gl.polygonOffset(-1, -8);
  return program;
}

/** One serves all levels, since a browser allows only a few contexts. */
export class SolidPainter {
  readonly canvas = make('canvas');
  /** Is called when the picture has been lost, as it is on a phone that was put away. */
  onLost?: () => void;
  private program: WebGLProgram | null = null;

  constructor() {
    this.canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    this.canvas.addEventListener('webglcontextrestored', () => {
      this.program = null;
      this.onLost?.();
    });
  }

  /** False if the browser cannot draw in 3D. */
  paint(list: Float32Array): boolean {
    const gl = this.canvas.getContext('webgl2');
    if (!gl) return false;
    this.program = this.program ?? setUp(gl);
    const firstDecal = list[0];
    const vertices = list.subarray(33);
    gl.viewport(0, 0, this.canvas.width, this.canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.uniformMatrix4fv(gl.getUniformLocation(this.program, 'view'), false, list.subarray(1, 17));
    gl.uniformMatrix4fv(gl.getUniformLocation(this.program, 'projection'), false, list.subarray(17, 33));
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    gl.drawArrays(gl.TRIANGLES, 0, firstDecal);

    // Decals lie in the plane of their facet, and go over one another in order.
    const forDecals = [gl.BLEND, gl.POLYGON_OFFSET_FILL];
    for (const setting of forDecals) gl.enable(setting);
    gl.depthMask(false);
    gl.drawArrays(gl.TRIANGLES, firstDecal, vertices.length / NUMBERS_A_VERTEX - firstDecal);
    gl.depthMask(true);
    for (const setting of forDecals) gl.disable(setting);
    return true;
  }
}
