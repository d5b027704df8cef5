import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/art/Button";
import { useLink, useSection } from "../../shared/connection/seat";
import { Qr } from "../../shared/pieces/Qr";
import type { Device, Invitation, Seat } from "../../shared/wire";
import { tr } from "../../shared/words";
import { JoinCode } from "./JoinCode";
import { OpenProjector } from "./OpenProjector";
import { ProjectCode } from "./ProjectCode";
import { SeatName, useHallSeats } from "./SeatName";
import { SetJoining } from "./SetJoining";

const timeOfDay = (seconds: number) => new Date(seconds * 1000).toLocaleTimeString("en-GB");

function DeviceRow({ device }: { device: Device }) {
  const link = useLink();
  const ask = (name: "flash" | "forget_device" | "throw_off") =>
    link.request(name, { id: device.id }).catch(link.notify);
  return (
    <li class="row wrap">
      <span class="grow">
        {device.lost_at ? (
          <b class="danger">{tr("Last heard at {time}", { time: timeOfDay(device.lost_at) })}</b>
        ) : (
          <b class="good">{tr("Connected")}</b>
        )}
        <small class="muted">{device.local ? tr("On the laptop") : device.ip}</small>
      </span>
      <Button onClick={() => ask(device.lost_at ? "forget_device" : "flash")}>
        {device.lost_at
          ? tr("Forget", { meaning: "a button that takes a device off the list" })
          : tr("Flash", { meaning: "a button that makes a device's screen flash" })}
      </Button>
      <Button look="quiet" onClick={() => ask("throw_off")}>
        {tr("Throw off", { meaning: "puts a device out of the game" })}
      </Button>
    </li>
  );
}

function ThrownOff({ device: { id, ip } }: { device: Device }) {
  const link = useLink();
  return (
    <li class="row wrap">
      <span class="grow">
        <b class="warn">{tr("Thrown off", { meaning: "a device was put out of the game" })}</b>
        <small class="muted">{ip}</small>
      </span>
      <Button look="quiet" onClick={() => link.request("let_back_in", { id }).catch(link.notify)}>
        {tr("Let it back in")}
      </Button>
    </li>
  );
}

function SeatLink({ seat }: { seat: Seat }) {
  const link = useLink();
  const address = useSection("join")?.address;
  const own = seat.id === "overseer";
  const [warned, setWarned] = useState(!own);
  const [revoking, setRevoking] = useState(false);
  const [invitation, setInvitation] = useState<Invitation>();
  const fetchLink = () => link.request("invite", { seat: seat.id }).then(setInvitation, link.notify);
  useEffect(() => {
    if (warned) fetchLink();
  }, [warned, address]);

  async function revoke() {
    const token = await link.request("revoke", { seat: seat.id });
    setRevoking(false);
    if (own) location.hash = token;
    else await fetchLink();
  }

  return (
    <div class="row wrap code-card">
      {invitation && <Qr code={invitation.qr} label={tr("The code for {seat}", { seat: seat.name })} />}
      <div class="stack grow">
        {!warned && <p class="warn">{tr("This link runs the whole game. Show it only where nobody else can see.")}</p>}
        {invitation && (
          <a class="row seat-link" dir="ltr" href={invitation.path} target="_blank" rel="noreferrer">
            {invitation.link}
          </a>
        )}
        {revoking && (
          <p class="warn">{tr("Every device on this link is sent away, and its printed card stops working.")}</p>
        )}
        <div class="row wrap">
          {!warned && <Button onClick={() => setWarned(true)}>{tr("Nobody is looking: show it")}</Button>}
          {revoking && (
            <Button look="danger" onClick={() => revoke().catch(link.notify)}>
              {tr("Yes, revoke it")}
            </Button>
          )}
          <Button look="quiet" onClick={() => setRevoking(!revoking)}>
            {revoking ? tr("Keep it", { meaning: "do not remove it" }) : tr("Revoke this link")}
          </Button>
        </div>
      </div>
    </div>
  );
}

export function Devices() {
  const devices = useSection("devices") ?? [];
  const thrownOff = useSection("thrown_off") ?? [];
  const joinable = useSection("join");
  const hallSeats = useHallSeats();
  const others = (useSection("guests") ?? []).filter(
    (seat) => !hallSeats.includes(seat) && [...devices, ...thrownOff].some((device) => device.seat === seat.id),
  );
  const [opened, setOpened] = useState("");
  return (
    <div class="stack">
      <JoinCode>
        <OpenProjector />
        {joinable && <ProjectCode />}
        {joinable && <SetJoining open={false} />}
      </JoinCode>
      <div class="device-board">
        {[...hallSeats, ...others].map((seat) => {
          const own = devices.filter((device) => device.seat === seat.id);
          const out = thrownOff.filter((device) => device.seat === seat.id);
          return (
            <section
              key={seat.id}
              class={opened === seat.id ? "panel stack opened" : "panel stack"}
              aria-label={seat.name}
            >
              <div class="row">
                <b class="grow">
                  <SeatName id={seat.id} />
                  {!own.length && <small class="muted">{tr("No device")}</small>}
                </b>
                <Button
                  look="quiet"
                  aria-expanded={opened === seat.id}
                  onClick={() => setOpened(opened === seat.id ? "" : seat.id)}
                >
                  {opened === seat.id ? tr("Hide link") : tr("Link", { meaning: "a web address" })}
                </Button>
              </div>
              {opened === seat.id && <SeatLink seat={seat} />}
              {own.length + out.length > 0 && (
                <ul class="rows">
                  {own.map((device) => (
                    <DeviceRow key={device.id} device={device} />
                  ))}
                  {out.map((device) => (
                    <ThrownOff key={`out ${device.id}`} device={device} />
                  ))}
                </ul>
              )}
            </section>
          );
        })}
      </div>
      <p class="muted">
        {tr(
          "A device that is thrown off stays out of that seat until you admit it again. If the link itself has got about, open Link and revoke it.",
        )}
      </p>
    </div>
  );
}
