import { Vector3 } from 'three';
import { type Colours, mix, type Rgb } from '../../palette/colours';

/** Towards the sun, which stands in the south-west so that what faces the camera is lit. */
export const SUN = new Vector3(-0.5, 0.78, 0.38).normalize();

/** What a colour is multiplied by out of the sun. Shade takes the hue of the sky. */
export function shadeOf(colours: Colours): Rgb {
  const brightest = Math.max(...colours.background, 0.01);
  const [red, green, blue] = colours.background;
  return mix([0.74, 0.7, 0.72], [red / brightest, green / brightest, blue / brightest], 0.16);
}

/** `colour` with `sun` of the full light on it, from 0 to 1. */
export function lit(colour: Rgb, shade: Rgb, sun: number): Rgb {
  return mix([colour[0] * shade[0], colour[1] * shade[1], colour[2] * shade[2]], colour, sun);
}
