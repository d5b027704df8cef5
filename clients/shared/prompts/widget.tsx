import type { ComponentChildren } from "preact";
import { Button } from "../art/Button";
import { Icon } from "../art/Icon";
import { tr } from "../words";

export interface WidgetProps<Ask, Value> {
  ask: Ask;
  /** The name its half-made answer is kept under. */
  draft: string;
  /** What is being asked, for screen readers. */
  title: string;
  /** In a form: what the button says. */
  label?: string;
  /** The answer that stands, in words. */
  given?: string;
  sending: boolean;
  submit(value: Value): void;
}

interface SubmitProps {
  sending: boolean;
  disabled?: boolean;
  /** The answer that stands, while there is nothing new to send. It keeps the button's place, so nothing slides in. */
  spent?: string | false;
  /** It is a way out, and so is not lit. */
  quiet?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function Given({ children }: { children: string }) {
  return (
    <p class="prompt-given prompt-send" role="status">
      <b class="two-lines">
        <Icon name="tick" /> {children}
      </b>
      <small>{tr("You can still change your mind.")}</small>
    </p>
  );
}

export function Submit({ sending, disabled, spent, quiet, onClick, children }: SubmitProps) {
  if (spent && !sending) return <Given>{spent}</Given>;
  return (
    <Button
      look={quiet ? "prompt-send" : "prompt-send now"}
      data-submit
      disabled={sending || disabled}
      onClick={onClick}
    >
      <span class="two-lines">{sending ? tr("Sending…") : children}</span>
    </Button>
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
    <div class="row stepper" dir="ltr">
      <Button aria-label={tr("Less: {name}", { name })} disabled={!canLower} onClick={() => onStep(-1)} icon="minus" />
      {children}
      <Button aria-label={tr("More: {name}", { name })} disabled={!canRaise} onClick={() => onStep(1)} icon="plus" />
    </div>
  );
}
