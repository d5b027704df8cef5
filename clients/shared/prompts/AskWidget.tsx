import type { Field } from "../wire";
import { BasketWidget } from "./BasketWidget";
import { ChoiceWidget } from "./ChoiceWidget";
import { NumberWidget } from "./NumberWidget";
import { SpreadWidget } from "./SpreadWidget";
import { TextWidget } from "./TextWidget";
import { Submit, type WidgetProps } from "./widget";

type Props = WidgetProps<Field["ask"], unknown> & { chosen?: string; cardsElsewhere?: boolean };

export function AskWidget({ ask, ...props }: Props) {
  switch (ask.kind) {
    case "confirm":
      return (
        <div class="prompt-foot">
          <Submit sending={props.sending} onClick={() => props.submit(true)}>
            {ask.label}
          </Submit>
        </div>
      );
    case "choice":
      return <ChoiceWidget ask={ask} {...props} />;
    case "number":
      return <NumberWidget ask={ask} {...props} />;
    case "text":
      return <TextWidget ask={ask} {...props} />;
    case "spread":
      return <SpreadWidget ask={ask} {...props} />;
    case "basket":
      return <BasketWidget ask={ask} {...props} />;
  }
}
