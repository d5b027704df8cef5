import { PromptView } from "../shared/prompts/PromptView";
import { usePrompts, useSection } from "../shared/seat";

export function TeamScreen() {
  const task = useSection("task");
  return (
    <main class="panel now stack">
      <p>{task}</p>
      {usePrompts("main").map((prompt) => (
        <PromptView key={prompt.key} prompt={prompt} />
      ))}
    </main>
  );
}
