import { PromptView } from "../shared/prompts/PromptView";
import { usePrompts, useSection } from "../shared/seat";

export function StationScreen() {
  const task = useSection("keeper_line");
  return (
    <main class="panel now stack">
      <p>{task}</p>
      {usePrompts("custom").map((prompt) => (
        <PromptView key={prompt.key} prompt={prompt} />
      ))}
    </main>
  );
}
