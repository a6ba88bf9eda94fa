import {
  BufferGeometry,
  Camera,
  Color,
  Data3DTexture,
  Float32BufferAttribute,
  LinearSRGBColorSpace,
  Mesh,
  type RawShaderMaterial,
  type Scene,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Colours, Rgb } from '../palette/colours';
import { dither } from '../palette/match';
import { materialOf } from './parts/materials';
import type { Shader } from './parts/shaders';
import { frameSize, type Level } from './quality';

/** One more than a multiple of three, so that the four EGA levels each fall on an entry. */
const TABLE_SIZE = 25;

/** The materials carry the view. Given the real camera, three would work out a frustum that nothing is culled by. */
const UNUSED = Object.assign(new Camera(), { matrixWorldAutoUpdate: false });

const COPY: Shader = {
  between: [],
  vertex: 'in vec3 position; void main() { gl_Position = vec4(position, 1.); }',
  fragment: /* glsl */ `
    uniform sampler2D frame;
    uniform highp sampler3D patterns;
    uniform vec3 slots[16];
    void main() {
      ivec2 place = ivec2(gl_FragCoord.xy);
      pixel = vec4(texelFetch(frame, place, 0).rgb, 1.);
      #ifdef EGA
        ivec3 pattern = ivec3(texelFetch(patterns, ivec3(pixel.rgb * ${TABLE_SIZE - 1}. + .5), 0).rgb * 255. + .5);
        int rank = ((place.x ^ place.y) & 1) * 2 + (place.y & 1);
        pixel.rgb = slots[rank < pattern.b ? pattern.g : pattern.r];
      #endif
    }`,
};

/** The canvas: its size, and the last step that smooths edges or cuts a frame down to sixteen colours. */
export class Screen {
  readonly renderer: WebGLRenderer;
  /** Multisampling belongs to a target, not the canvas, so that it can be given up without a new context. */
  private target: WebGLRenderTarget | null = null;
  private readonly uniforms = {
    frame: { value: null as unknown },
    patterns: { value: null as Data3DTexture | null },
    slots: { value: [] as number[] },
  };
  private readonly smoothed = materialOf(COPY, { uniforms: this.uniforms, depthTest: false });
  private readonly dithered = materialOf(COPY, {
    uniforms: this.uniforms,
    depthTest: false,
    defines: { EGA: 1 },
  });
  private readonly cover: Mesh<BufferGeometry, RawShaderMaterial>;
  private readonly background = new Color();
  private ega = false;

  constructor(private readonly canvas: HTMLCanvasElement) {
    // Left to itself, three asks for a canvas with alpha, which the browser must then blend.
    const context = canvas.getContext('webgl2', {
      alpha: false,
      antialias: false,
      powerPreference: 'high-performance',
    });
    this.renderer = new WebGLRenderer({ canvas, context: context ?? undefined });
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.renderer.info.autoReset = false;
    this.renderer.sortObjects = false;
    const triangle = new Float32BufferAttribute([-1, -1, 0, 3, -1, 0, -1, 3, 0], 3);
    this.cover = new Mesh(new BufferGeometry().setAttribute('position', triangle), this.smoothed);
    this.cover.frustumCulled = false;
    canvas.addEventListener('webglcontextrestored', () => this.renderer.setClearColor(this.background));
  }

  /** Whether the machine draws without a GPU. */
  get software(): boolean {
    const context = this.renderer.getContext();
    const names = context.getExtension('WEBGL_debug_renderer_info');
    const name = String(context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
    return /swiftshader|llvmpipe|software|basic render/i.test(name);
  }

  paint(colours: Colours, ega: boolean): void {
    const slots = Object.values(colours);
    this.ega = ega;
    this.renderer.setClearColor(this.background.setRGB(...colours.background));
    this.uniforms.patterns.value?.dispose();
    this.uniforms.patterns.value = ega ? patternsFor(slots) : null;
    this.uniforms.slots.value = slots.flat();
    this.cover.material = ega ? this.dithered : this.smoothed;
    this.canvas.style.imageRendering = ega ? 'pixelated' : '';
  }

  /** Fills a window of this many CSS pixels. */
  fit(level: Level, width: number, height: number): void {
    const [across, down] = frameSize(level, this.ega, width * devicePixelRatio, height * devicePixelRatio);
    this.renderer.setSize(across, down, false);
    this.canvas.style.width = `${width}px`;
    this.canvas.style.height = `${height}px`;
    const samples = this.ega ? 0 : level.samples;
    this.target?.dispose();
    this.target =
      this.ega || samples > 0
        ? new WebGLRenderTarget(across, down, { samples, resolveDepthBuffer: false })
        : null;
    this.uniforms.frame.value = this.target?.texture ?? null;
  }

  draw(scene: Scene): void {
    const { renderer } = this;
    renderer.info.reset();
    renderer.setRenderTarget(this.target);
    renderer.render(scene, UNUSED);
    if (!this.target) return;
    renderer.setRenderTarget(null);
    renderer.render(this.cover, UNUSED);
  }
}

/** For every colour, the two slots that stand in for it and the share of the second. */
function patternsFor(slots: readonly Rgb[]): Data3DTexture {
  const data = new Uint8Array(TABLE_SIZE ** 3 * 4);
  for (let i = 0; i < TABLE_SIZE ** 3; i++) {
    const channel = (place: number): number =>
      (Math.floor(i / TABLE_SIZE ** place) % TABLE_SIZE) / (TABLE_SIZE - 1);
    const { base, fleck, quarters } = dither(slots, [channel(0), channel(1), channel(2)]);
    data.set([base, fleck, quarters], i * 4);
  }
  const table = new Data3DTexture(data, TABLE_SIZE, TABLE_SIZE, TABLE_SIZE);
  table.needsUpdate = true;
  return table;
}
