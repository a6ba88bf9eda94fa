import type { Settings } from '../../shared/cabinet/options';
import type { Content } from '../../shared/content/content';

/** The settings file cannot know which palettes there are, and the page would fall back without a word. */
export function paletteProblem({ palette }: Settings, { palettes }: Content): string | null {
  const ids = palettes.map(({ id }) => id);
  return ids.includes(palette)
    ? null
    : `settings.yaml: palette is ${palette}, and must be one of ${ids.join(', ')}.`;
}
