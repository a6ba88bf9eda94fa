import { ATLAS_COLUMNS } from './glyphs';
import { SUN } from './light';

/** The same names, as a vertex shader's outputs and a fragment shader's inputs. */
export interface Shader {
  readonly between: readonly string[];
  readonly vertex: string;
  readonly fragment: string;
}

/** How much brighter each unit of a pose's `glow` makes a figure. */
export const GLOW = 0.16;

const TO_SUN = `vec3(${SUN.toArray().join()})`;

/** The mist drifts by vertex, and thins to nothing at the board's edge, beyond which the screen is plain dark. */
const PLACED = /* glsl */ `
  uniform float phase;
  in vec3 position;
  in vec4 colour;
  #ifdef FOG
    uniform sampler2D sight;
    uniform float sixteen;
  #endif
  void place(vec3 point) {
    ground = vec3(position.xz, 0.);
    #ifdef FOG
      // Taken where the point covers the ground, so that the mist gives away nothing that stands in it.
      vec2 under = vec2(point.x, point.z - point.y * .75), edge = min(under, vec2(textureSize(sight, 0)) - under);
      float drift = sin(under.x * .31 + phase * 2. + 1.7 * sin(under.y * .43 + phase)) * sin(under.y * .83 + sin(under.x * .37 - phase * 3.));
      ground.z = smoothstep(-.35, 1., drift) * smoothstep(-1., 4., min(edge.x, edge.y));
    #endif
    gl_Position = viewProjection * vec4(point, 1.);
  }
`;

/** By night the ground is lit by a texture that has one texel for each cell: how clearly it shows, and its firelight. */
const FOGGED = /* glsl */ `
  #ifdef FOG
    uniform sampler2D sight;
    uniform vec3 dark, mist, firelight;
    uniform float flicker, sixteen;
    vec3 fogged(vec3 colour) {
      vec2 light = texture(sight, ground.xy / vec2(textureSize(sight, 0))).rg;
      float grey = dot(colour, vec3(.3, .5, .2)), fire = light.g * flicker * light.r;
      // Sixteen colours make noise of a gradient, so there the light falls in steps.
      fire = mix(mix(fire, floor(fire * 6. + .3) / 6., .45), step(.62, fire) * .75 * step(grey, .35), sixteen);
      float clear = mix(light.r, .5 * step(.3, light.r) + .5 * step(.6, light.r), sixteen);
      vec3 warm = mix(firelight * (.5 + 1.05 * grey) + (colour - grey) * .3, firelight, sixteen);
      return mix(mix(dark, mist, ground.z), mix(colour, warm, fire), clear);
    }
  #else
    #define fogged(colour) (colour)
  #endif
`;

/** All light is baked into the colour. Its fourth part is how strongly the grid shows or, below zero, how far the wind bends it. */
export const LAND: Shader = {
  between: ['vec4 paint', 'vec3 ground'],
  vertex: /* glsl */ `
    ${PLACED}
    void main() {
      paint = vec4(colour.rgb, max(colour.a, 0.));
      vec3 point = position;
      #ifdef FOG
        paint.a *= 1. + 5. * sixteen * step(dot(colour.rgb, vec3(1.)), .5);
        point.x += min(colour.a, 0.) * sin(phase * 16. + position.x * .9 + position.z * .6);
      #endif
      place(point);
    }`,
  fragment: /* glsl */ `
    uniform float gridSharpness;
    ${FOGGED}
    void main() {
      vec2 fromMiddle = abs(fract(ground.xy) - .5);
      float line = max(0., 1. + (max(fromMiddle.x, fromMiddle.y) - .5) * gridSharpness);
      pixel = vec4(fogged(paint.rgb * (1. - line * paint.a)), 1.);
    }`,
};

/** The bank and the water are one surface, banded by the distance from the shore. By night the moon glitters on it. */
export const WATER: Shader = {
  between: ['vec2 shore', 'vec3 ground', 'vec3 bank'],
  vertex: /* glsl */ `
    ${PLACED}
    void main() {
      float swell = sin(phase * 12. + position.x * 1.7 + position.z * 2.3);
      shore = vec2(colour.a, colour.a + swell * .03);
      bank = colour.rgb;
      place(position);
    }`,
  fragment: /* glsl */ `
    uniform vec3 sand, foam, shallows, midwater, water;
    uniform float phase;
    ${FOGGED}
    void main() {
      vec3 colour = shore.y > .62 ? water : shore.y > .37 ? midwater : shore.y > .24 ? shallows : foam;
      #ifdef FOG
        float row = floor(ground.y * 2.), crest = sin(ground.x * 2.3 + row * row + phase * 8.) * sin(ground.x * .7 + row * 2.4 - phase * 5.);
        if (crest - 4. * abs(fract(ground.y * 2.) - .5 + .08 * sin(ground.x * 7.)) > .55) colour = foam;
      #endif
      colour = shore.x > .18 ? colour : shore.x > .05 ? sand : bank;
      pixel = vec4(fogged(colour), 1.);
    }`,
};

/** Moves a vertex of a `Model` as a `Pose` says. */
const POSED = /* glsl */ `
  in vec3 position, normal, colour;
  in vec4 finish, place, stance, arms, dye;
  uniform vec3 toCamera;

  vec2 turn(vec2 v, vec2 by) { return vec2(v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x); }

  void pose(out vec3 p, out vec3 n) {
    float leg = finish.x == 1. ? 1. : finish.x == 2. ? -1. : 0.;
    float weapon = float(finish.x == 3.), shield = float(finish.x == 4.);
    vec2 yaw = vec2(cos(place.w), sin(place.w));
    // The shield goes to the side that the camera sees, and the weapon to the other.
    float seen = clamp(1.6 * dot(vec2(-yaw.y, yaw.x), toCamera.xz), -1., 1.);
    vec4 angles = vec4(leg * stance.z + weapon * arms.x, shield * seen * (.95 - .5 * arms.z), -stance.x, stance.y);
    vec4 c = cos(angles), s = sin(angles);
    p = position;
    n = normal;
    float hip = abs(leg) * .35;
    p.xy = turn(p.xy + vec2(weapon * arms.y, -hip), vec2(c.x, s.x)) + vec2(0., hip);
    n.xy = turn(n.xy, vec2(c.x, s.x));
    p += weapon * vec3(.1, .7, .27 - .54 * smoothstep(.3, .9, seen));
    p.xz = turn(p.xz, vec2(c.y, s.y));
    n.xz = turn(n.xz, vec2(c.y, s.y));
    p.xy = turn(p.xy, vec2(c.z, s.z));
    n.xy = turn(n.xy, vec2(c.z, s.z));
    p.yz = turn(p.yz, vec2(c.w, s.w));
    n.yz = turn(n.yz, vec2(c.w, s.w));
    p.xz = turn(p.xz, yaw);
    n.xz = turn(n.xz, yaw);
    p = p * stance.w + place.xyz;
    p.y *= 1. - arms.w * arms.w;
  }
`;

/** Two tones and a glint. All but the choice between them is worked out for each vertex. */
export const FIGURE: Shader = {
  between: ['vec4 sunny', 'vec4 shady'],
  vertex: /* glsl */ `
    ${POSED}
    uniform vec3 ink, grass, shade;
    void main() {
      vec3 p, n;
      pose(p, n);
      vec3 own = colour * mix(vec3(1.), dye.rgb, finish.z);
      own = mix(own * (1. + ${GLOW} * dye.w), ink, finish.w);
      float glint = dot(n, normalize(${TO_SUN} + toCamera));
      sunny = vec4(mix(own, grass, arms.w), dot(n, ${TO_SUN}) + .05);
      shady = vec4(mix(own * shade, grass, arms.w), finish.y * (1. - arms.w) * glint - .93);
      gl_Position = viewProjection * vec4(p, 1.);
    }`,
  fragment: /* glsl */ `
    uniform vec3 foam;
    void main() {
      vec3 colour = sunny.a > 0. ? sunny.rgb : shady.rgb;
      pixel = vec4(shady.a > 0. ? mix(colour, foam, .6) : colour, 1.);
    }`,
};

/** The figure pressed on to the ground along the sun's rays. */
export const SHADOW: Shader = {
  between: ['vec3 dark'],
  vertex: /* glsl */ `
    ${POSED}
    uniform vec3 grass, shade;
    void main() {
      vec3 p, n;
      pose(p, n);
      vec3 sun = ${TO_SUN};
      dark = mix(grass * shade, vec3(1.), arms.w);
      p.xz -= sun.xz * max(p.y, 0.) / sun.y * .8;
      // Neither the ink line nor a figure in the water casts one.
      gl_Position = finish.w > 0. || place.y < -.1 ? vec4(2., 2., 2., 1.) : viewProjection * vec4(p.x, .012, p.z, 1.);
    }`,
  fragment: /* glsl */ `void main() { pixel = vec4(dark, 1.); }`,
};

export const MARK: Shader = {
  between: ['vec2 texel', 'vec4 paint'],
  vertex: /* glsl */ `
    uniform mat4 view;
    in vec3 position;
    in vec4 place, shape, colour;
    void main() {
      vec2 corner = position.xy * shape.xy * .5;
      float c = cos(place.w), s = sin(place.w);
      corner = vec2(corner.x * c - corner.y * s, corner.x * s + corner.y * c);
      #ifdef FLAT
        vec3 offset = vec3(corner.x, 0., corner.y);
      #else
        vec3 offset = vec3(corner.x, -corner.y, 0.) * mat3(view);
      #endif
      vec2 tile = vec2(mod(shape.z, ${ATLAS_COLUMNS}.), floor(shape.z / ${ATLAS_COLUMNS}.));
      // The first glyph is solid, and is read at its middle so that its edges stay hard.
      texel = (tile + .5 + position.xy * .5 * min(shape.z, 1.)) / ${ATLAS_COLUMNS}.;
      paint = colour;
      gl_Position = viewProjection * vec4(place.xyz + offset, 1.);
    }`,
  fragment: /* glsl */ `
    uniform sampler2D atlas;
    uniform vec3 ink;
    void main() {
      vec2 glyph = texture(atlas, texel, -.6).rg;
      pixel = vec4(paint.rgb * glyph.r + ink * (glyph.g - glyph.r), glyph.g) * paint.a;
    }`,
};
