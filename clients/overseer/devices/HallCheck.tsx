import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { Icon, type IconName } from "../../shared/art/Icon";
import { useLink, useSection } from "../../shared/connection/seat";
import { Bullets } from "../../shared/pieces/Bullets";
import type { Adapter, Checkup } from "../../shared/wire";
import { rich, tr } from "../../shared/words";
import { SeatLights } from "./SeatLights";
import { useHallSeats } from "./SeatName";

type Verdict = "good" | "warn" | "muted";

const MARKS: Record<Verdict, [IconName, string]> = {
  good: ["tick", tr("Passed", { meaning: "a check is fine" })],
  warn: ["warning", tr("Needs attention")],
  muted: ["minus", tr("Not checked yet")],
};

/** What each kind of network is called, and what is wrong with using it. */
const NETWORKS: Record<Adapter["kind"], [string, string?]> = {
  hotspot: [tr("the laptop's own hotspot")],
  wifi: [tr("Wi-Fi")],
  cable: [tr("a cable")],
  public: [tr("a public network")],
  unplugged: [
    tr("no router"),
    tr("The router has not given the laptop an address. Restart the router and rejoin its Wi-Fi."),
  ],
  vpn: [tr("a VPN"), tr("Tablets cannot reach a VPN. Turn it off, and join the hall's Wi-Fi.")],
  virtual: [tr("a virtual network"), tr("That network is only inside the laptop. Join the hall's Wi-Fi.")],
  loopback: [tr("this laptop only"), tr("No other device can reach this. Join the laptop to the hall's Wi-Fi.")],
};

function Check({ title, verdict, children }: { title: string; verdict: Verdict; children: ComponentChildren }) {
  const [icon, words] = MARKS[verdict];
  return (
    <li aria-label={title}>
      <span class={`check-mark ${verdict}`}>
        <Icon name={icon} />
        <span class="unseen">{words}</span>
      </span>
      <div class="stack grow">
        <h3>{title}</h3>
        {children}
      </div>
    </li>
  );
}

/** What only a person in the room can tell. */
function useOpinion(yes: string, no: string): [Verdict, ComponentChildren] {
  const [verdict, setVerdict] = useState<Verdict>("muted");
  const button = (label: string, means: Verdict) => (
    <Button aria-pressed={verdict === means} onClick={() => setVerdict(means)}>
      {label}
    </Button>
  );
  return [verdict, [button(yes, "good"), button(no, "warn")]];
}

function Address({ checkup, recheck }: { checkup: Checkup; recheck(ip?: string): void }) {
  const [used, ...others] = checkup.adapters as [Adapter, ...Adapter[]];
  const [network, trouble] = NETWORKS[used.kind];
  const staleCards = useSection("stale_seat_cards");
  return (
    <Check title={tr("The right address")} verdict={trouble || staleCards ? "warn" : "good"}>
      <p>{rich("Codes and links use {address} ({network}).", { address: <b dir="ltr">{used.ip}</b>, network })}</p>
      {trouble && <p class="warn">{checkup.everywhere ? trouble : tr("Start Space Quest again without --host.")}</p>}
      {staleCards && (
        <p class="warn">
          {tr("The seat cards were printed for another address. Print them again, or use the code for joining.")}
        </p>
      )}
      <div class="row wrap">
        {others
          .filter(({ kind }) => kind !== "loopback")
          .map(({ ip, kind }) => (
            <Button key={ip} onClick={() => recheck(ip)}>
              {tr("Use {address} ({network})", { address: ip, network: NETWORKS[kind][0] })}
            </Button>
          ))}
        <Button look="quiet" onClick={() => recheck()}>
          {tr("Check again")}
        </Button>
      </div>
    </Check>
  );
}

function Reach() {
  const link = useLink();
  const online = useSection("online") ?? [];
  const devices = useSection("devices") ?? [];
  const missing = useHallSeats().filter(({ id }) => !online.includes(id));
  const wifiWorks = devices.some(({ local, lost_at }) => !local && !lost_at);
  const tips = [
    tr("Put the device on the same Wi-Fi as the laptop, turn its mobile data off, and scan the code again."),
    ...(wifiWorks
      ? [tr("Some get in and others do not? A phone's or laptop's hotspot takes only 5 to 10. Use a router.")]
      : [
          tr("Guest Wi-Fi often keeps devices apart. Use a router of your own: it needs no internet."),
          tr("The laptop's firewall may be blocking Python. Allow it, on public networks too."),
        ]),
    tr("No device for a seat? You can act for it from this console."),
  ];
  return (
    <Check title={tr("Every device reached")} verdict={missing.length ? "warn" : "good"}>
      <SeatLights />
      {missing.length > 0 && <Bullets lines={tips} />}
      <div class="row wrap">
        <Button onClick={() => link.request("flash_all", {}).catch(link.notify)}>{tr("Flash every screen")}</Button>
      </div>
    </Check>
  );
}

function Bell() {
  const link = useLink();
  const speaker = useSection("speaker");
  const muted = useSection("direction")?.muted;
  const [verdict, answers] = useOpinion(tr("We heard it"), tr("No sound"));
  const trouble = !speaker
    ? tr("Open the projector first: the bell comes from there.")
    : !speaker.audible
      ? tr("Click once in the projector's window, so that its browser allows sound.")
      : muted && tr("The game is muted. Turn the sound back on, under the console's map.");
  const tips = [
    tr("Turn up the laptop and the speakers."),
    tr("An HDMI cable often sends sound to the projector. Choose the speakers in the laptop's sound settings."),
    tr("No speakers? The bell also flashes on the map, and you can ring a real one."),
  ];
  return (
    <Check title={tr("The bell heard")} verdict={trouble ? "warn" : verdict}>
      {trouble ? (
        <p class="warn">{trouble}</p>
      ) : (
        <div class="row wrap">
          <Button onClick={() => link.request("test_bell", {}).catch(link.notify)} icon="bell">
            {tr("Ring a test bell")}
          </Button>
          {answers}
        </div>
      )}
      {!trouble && verdict === "warn" && <Bullets lines={tips} />}
    </Check>
  );
}

function Legibility() {
  const [verdict, answers] = useOpinion(tr("They can", { meaning: "they can read it" }), tr("Too faint or small"));
  const tips = [
    tr("Drag the projector's window to the big screen and press Full screen. Extend the display: do not mirror it."),
    tr("In daylight, switch the projector to its light theme, or draw the curtains."),
    tr("Move the projector back, for a bigger picture."),
  ];
  return (
    <Check title={tr("The map read from the back")} verdict={verdict}>
      <p>{tr("Send someone to the back of the hall. Can they read the smallest words on the big screen?")}</p>
      <div class="row wrap">{answers}</div>
      {verdict === "warn" && <Bullets lines={tips} />}
    </Check>
  );
}

function AutoLock() {
  const [verdict, answers] = useOpinion(tr("Auto-lock is off"), tr("We cannot change it"));
  return (
    <Check title={tr("The tablets kept awake")} verdict={verdict}>
      <p>
        {tr(
          "Turn off auto-lock on every tablet and phone. It is under Display in Settings, as Auto-Lock or Screen timeout.",
        )}
      </p>
      <div class="row wrap">{answers}</div>
      {verdict === "warn" && (
        <Bullets
          lines={[tr("Space Quest tries to keep a screen on once it is tapped. One that sleeps catches up on waking.")]}
        />
      )}
    </Check>
  );
}

export function HallCheck() {
  const link = useLink();
  const address = useSection("join")?.address;
  const [checkup, setCheckup] = useState<Checkup>();
  const recheck = (ip?: string) => void link.request("check_laptop", { ip }).then(setCheckup, link.notify);
  useEffect(() => recheck(), [address]);
  if (!checkup) return null;
  return (
    <ol class="hall-check">
      <Address checkup={checkup} recheck={recheck} />
      <Reach />
      <Bell />
      <Legibility />
      <Check title={tr("The laptop kept awake")} verdict={checkup.awake ? "good" : "warn"}>
        {!checkup.awake && (
          <p class="warn">{tr("This laptop would not be kept awake. Set its sleep to Never for tonight.")}</p>
        )}
        <p>{tr("Plug it in, and leave the lid open.")}</p>
      </Check>
      <AutoLock />
    </ol>
  );
}
