import { loadRecording } from '../recordings/files';
import { replayedStory } from '../recordings/replay';
import { play } from './play';
import type { PlayFlags } from './play-options';

export async function replay(file: string, flags: PlayFlags): Promise<void> {
  // A bad file is refused before any window opens.
  await replayedStory(file, await loadRecording(file));
  await play({ ...flags, replay: file });
}
