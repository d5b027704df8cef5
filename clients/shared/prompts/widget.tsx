import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";

export interface WidgetProps<Ask, Value> {
  ask: Ask;
  /** The name its half-made answer is kept under. */
  draft: string;
  /** What is being asked, for screen readers. */
  title: string;
  /** In a form: what the button says. */
  label?: string;
  sending: boolean;
  submit(value: Value): void;
}

interface SubmitProps {
  sending: boolean;
  disabled?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function Submit({ sending, disabled, onClick, children }: SubmitProps) {
  return (
    <button type="button" class="button now" data-submit disabled={sending || disabled} onClick={onClick}>
      <span class="two-lines">{sending ? "Sending…" : children}</span>
    </button>
  );
}

interface StepperProps {
  /** What is being counted. */
  name: string;
  canLower: boolean;
  canRaise: boolean;
  onStep(by: number): void;
  children: ComponentChildren;
}

export function Stepper({ name, canLower, canRaise, onStep, children }: StepperProps) {
  return (
    <div class="stepper">
      <button type="button" class="button" aria-label={`Less: ${name}`} disabled={!canLower} onClick={() => onStep(-1)}>
        <Icon name="minus" />
      </button>
      {children}
      <button type="button" class="button" aria-label={`More: ${name}`} disabled={!canRaise} onClick={() => onStep(1)}>
        <Icon name="plus" />
      </button>
    </div>
  );
}
