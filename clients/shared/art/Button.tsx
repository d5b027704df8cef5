import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

type Props = Omit<ComponentProps<"button">, "class"> & { look?: string; icon?: IconName };

export function Button({ look, icon, children, ...rest }: Props) {
  return (
    <button type="button" class={look ? `button ${look}` : "button"} {...rest}>
      {icon && <Icon name={icon} />}
      {icon && !!children && " "}
      {children}
    </button>
  );
}
