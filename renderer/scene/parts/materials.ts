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
import { type Colours, mix, type Rgb } from '../../palette/colours';
import { afterDark, gloomOf } from '../../palette/night';
import { drawAtlas } from './glyphs';
import { shadeOf } from './light';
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

function paintsOf(colours: Colours): Record<string, Rgb> {
  const { ink, paper, grass, water, shallows, stone, earth } = colours;
  return {
    ink,
    grass,
    water,
    shallows,
    shade: shadeOf(colours),
    midwater: mix(water, shallows, 0.42),
    foam: mix(shallows, paper, 0.8),
    sand: mix(stone, earth, 0.08),
  };
}

function setPaints(uniforms: Record<string, IUniform>, paints: Record<string, Rgb>): void {
  for (const [name, rgb] of Object.entries(paints))
    (uniforms[name] ??= { value: new Float32Array(3) }).value.set(rgb);
}

/** Every material, made once for the life of the page, so that no match waits for a shader. */
export class Materials {
  private readonly viewProjection = new Matrix4();
  private readonly toCamera = new Float32Array(3);
  private readonly uniforms: Record<string, IUniform> = {
    view: { value: null },
    viewProjection: { value: this.viewProjection },
    toCamera: { value: this.toCamera },
    atlas: { value: drawAtlas() },
    sight: { value: null },
    phase: { value: 0 },
    flicker: { value: 1 },
    sixteen: { value: 0 },
    gridSharpness: { value: 1 },
  };
  /** The same, but for the colours, which are those of the night. */
  private readonly nightUniforms = { ...this.uniforms };

  readonly land = this.make(LAND);
  readonly water = this.make(WATER);
  readonly foggedLand = this.make(LAND, { defines: { FOG: 1 }, uniforms: this.nightUniforms });
  readonly foggedWater = this.make(WATER, { defines: { FOG: 1 }, uniforms: this.nightUniforms });
  readonly figure = this.make(FIGURE);
  /** Keeping the darker of two colours lets shadows overlap without doubling. */
  readonly shadow = this.make(SHADOW, { ...OVERLAY, blendEquation: MinEquation });
  readonly groundMark = this.make(MARK, { ...OVERLAY, defines: { FLAT: 1 } });
  readonly airMark = this.make(MARK, OVERLAY);
  readonly sign = this.make(MARK, { ...OVERLAY, depthTest: false });

  paint(colours: Colours, ega: boolean): void {
    setPaints(this.uniforms, paintsOf(colours));
    setPaints(this.nightUniforms, { ...paintsOf(afterDark(colours, ega)), ...gloomOf(colours, ega) });
    this.uniforms.sixteen.value = Number(ega);
  }

  /** The colour that figures fade to. */
  setTone(grass: Rgb): void {
    setPaints(this.uniforms, { grass });
  }

  setSight(sight: Texture | null): void {
    this.uniforms.sight.value = sight;
  }

  /** `cellPixels` is about how many pixels a cell takes up. */
  prepare(camera: Camera, now: number, cellPixels: number): void {
    this.uniforms.view.value = camera.matrixWorldInverse;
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
