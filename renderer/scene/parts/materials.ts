import {
  type Camera,
  CustomBlending,
  GLSL3,
  type IUniform,
  Matrix4,
  MinEquation,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
} from 'three';
import { type Colours, mix } from '../../palette/colours';
import { drawAtlas } from './glyphs';
import { nightOf, shadeOf } from './light';
import { TAU } from './maths';
import { FIGURE, LAND, MARK, type Shader, SHADOW, WATER } from './shaders';

/** Shader time goes round once in this long, since a float of seconds turns to steps within days. */
export const CYCLE_MS = 60_000;

const OVERLAY: ShaderMaterialParameters = {
  transparent: true,
  depthWrite: false,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
};

export function materialOf(shader: Shader, parameters: ShaderMaterialParameters): RawShaderMaterial {
  // Centroids keep multisampling from reading colours beyond the edge of a thin triangle.
  const between = (way: string): string =>
    shader.between.map((name) => `centroid ${way} ${name};`).join('\n');
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: `uniform mat4 viewProjection;\n${between('out')}\n${shader.vertex}`,
    fragmentShader: `precision highp float;\nout vec4 pixel;\n${between('in')}\n${shader.fragment}`,
    ...parameters,
  });
}

/** Every material, made once for the life of the page, so that no match waits for a shader. */
export class Materials {
  private readonly viewProjection = new Matrix4();
  private readonly toCamera = new Float32Array(3);
  private readonly uniforms: Record<string, IUniform> = {
    viewProjection: { value: this.viewProjection },
    toCamera: { value: this.toCamera },
    atlas: { value: drawAtlas() },
    sight: { value: null },
    phase: { value: 0 },
    flicker: { value: 1 },
    gridSharpness: { value: 1 },
  };

  readonly land = this.make(LAND);
  readonly water = this.make(WATER);
  readonly foggedLand = this.make(LAND, { defines: { FOG: 1 } });
  readonly foggedWater = this.make(WATER, { defines: { FOG: 1 } });
  readonly figure = this.make(FIGURE);
  /** Keeping the darker of two colours lets shadows overlap without doubling. */
  readonly shadow = this.make(SHADOW, { ...OVERLAY, blendEquation: MinEquation });
  readonly groundMark = this.make(MARK, { ...OVERLAY, defines: { FLAT: 1 } });
  readonly airMark = this.make(MARK, OVERLAY);
  readonly sign = this.make(MARK, { ...OVERLAY, depthTest: false });

  paint(colours: Colours): void {
    const { ink, paper, grass, water, shallows, stone, earth } = colours;
    const paints = {
      ...nightOf(colours),
      ink,
      grass,
      water,
      shallows,
      shade: shadeOf(colours),
      midwater: mix(water, shallows, 0.42),
      foam: mix(shallows, paper, 0.8),
      sand: mix(stone, earth, 0.08),
    };
    for (const [name, rgb] of Object.entries(paints))
      (this.uniforms[name] ??= { value: new Float32Array(3) }).value.set(rgb);
  }

  setSight(sight: Texture | null): void {
    this.uniforms.sight.value = sight;
  }

  /** `cellPixels` is about how many pixels a cell takes up. */
  prepare(camera: Camera, now: number, cellPixels: number): void {
    this.viewProjection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    for (let i = 0; i < 3; i++) this.toCamera[i] = camera.matrixWorld.elements[8 + i];
    this.uniforms.phase.value = ((now % CYCLE_MS) / CYCLE_MS) * TAU;
    const { value: phase } = this.uniforms.phase;
    this.uniforms.flicker.value = 0.94 + 0.035 * Math.sin(phase * 97) + 0.025 * Math.sin(phase * 151);
    this.uniforms.gridSharpness.value = Math.min(30, Math.round(cellPixels * 0.6));
  }

  private make(shader: Shader, parameters: ShaderMaterialParameters = {}): RawShaderMaterial {
    return materialOf(shader, { uniforms: this.uniforms, ...parameters });
  }
}
