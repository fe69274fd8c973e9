"""Measure Mission Pinball Framework as a peer. No arguments; prints one JSON line.

Run with the Python of a venv that has `mpf` installed (Linux only; written against 0.81.0).
MPF runs in child processes: virtual platform, production flag, no text UI, no BCP client or
server, crash reports off. Everything it writes goes to a temporary directory.

start_s       spawn to "our mode is running", median of 5 starts with a warm config cache
rss_mb        VmRSS (MiB) one second after a warm start
idle_cpu_pct  process CPU / wall over 20 s with a 1 Hz timer running (100 = one core)
press_*_ms    another thread hands over a switch change -> the light driver's set_fade is called
"""

import json
import os
import sys
import threading
import time
from pathlib import Path

SWITCHES, LIGHTS, PRESSES = 16, 5, 1000
IDLE_S, GAP_S, BUDGET_S = 20.0, 0.004, 24.0


def write_machine(root):
    machine = [
        "#config_version=6",
        "mpf:",
        "  report_crashes: never",
        "hardware:",
        "  platform: virtual",
        "modes:",
        "  - box",
        "playfields:",
        "  playfield:",
        "    tags: default",
        "    default_source_device: None",
        "switches:",
    ]
    for i in range(SWITCHES):
        machine += [f"  s{i}:", f"    number: {i}"]
    machine.append("lights:")
    for i in range(LIGHTS):
        machine += [f"  l{i}:", f"    number: {i}", "    subtype: simple"]
    mode = [
        "#config_version=6",
        "mode:",
        "  start_events: reset_complete",
        "  game_mode: false",
        "timers:",
        "  turn:",
        "    start_value: 3600",
        "    end_value: 0",
        "    direction: down",
        "    tick_interval: 1s",
        "    start_running: true",
        "light_player:",
    ]
    for i in range(SWITCHES):
        mode += [
            f"  s{i}_active:",
            f"    l{i % LIGHTS}: white",
            f"  s{i}_inactive:",
            f"    l{i % LIGHTS}: black",
        ]
    for path, lines in (("config/config.yaml", machine), ("modes/box/config/box.yaml", mode)):
        Path(root, path).parent.mkdir(parents=True)
        Path(root, path).write_text("\n".join(lines) + "\n")


def rss_mb():
    with Path("/proc/self/status").open() as f:
        return next(int(line.split()[1]) for line in f if line.startswith("VmRSS")) / 1024


def say(**values):
    print(json.dumps(values), flush=True)


def measure_idle(machine, deadline):
    time.sleep(0.2)
    window = max(
        1.0, min(IDLE_S, deadline - time.monotonic())
    )  # shorter only if start was very slow
    ticks, cpu, wall = machine.timers["turn"].ticks, time.process_time(), time.monotonic()
    time.sleep(window)
    pct = 100 * (time.process_time() - cpu) / (time.monotonic() - wall)
    assert ticks - machine.timers["turn"].ticks >= window - 2, "the timer was not running"
    say(idle_cpu_pct=pct, window_s=window)


def measure_presses(machine):
    time.sleep(1)
    rss = rss_mb()
    written, last = threading.Event(), []
    drivers = [machine.lights[f"l{i}"].hw_drivers["white"][0] for i in range(LIGHTS)]
    original = type(drivers[0]).set_fade

    def stamped(self, *args):
        last[:] = time.perf_counter(), self, args[2]
        original(self, *args)
        written.set()

    type(drivers[0]).set_fade = stamped
    took = []
    for n in range(PRESSES):
        i = n % SWITCHES
        for state in (1, 0):
            written.clear()
            t0 = time.perf_counter()
            machine.clock.loop.call_soon_threadsafe(
                machine.switch_controller.process_switch, f"s{i}", state, True
            )
            assert written.wait(2), "no light was written"
            assert last[1] is drivers[i % LIGHTS] and last[2] == state, "wrong light or level"
            if state:
                took.append((last[0] - t0) * 1000)
            time.sleep(GAP_S)
    took.sort()
    say(rss_mb=rss, p50=took[len(took) // 2], p99=took[len(took) * 99 // 100 - 1])


def child(role, root, deadline):
    from mpf._version import __version__
    from mpf.core.config_loader import YamlMultifileConfigLoader
    from mpf.core.machine import MachineController

    config = YamlMultifileConfigLoader(root, ["config.yaml"], True, True).load_mpf_config()
    # The bcp=False option only stops the client; the listening server has to go from the config.
    config.get_machine_config()["bcp"].update(connections={}, servers={})
    machine = MachineController(
        {
            "bcp": False,
            "text_ui": False,
            "production": True,
            "force_platform": "virtual",
            "force_assets_load": False,
            "platform_integration_test": False,
        },
        config,
    )

    def work():
        try:
            assert not machine.bcp.servers, "a BCP server is listening"
            if role == "idle":
                measure_idle(machine, deadline)
            elif role == "press":
                measure_presses(machine)
        except BaseException:
            sys.excepthook(*sys.exc_info())
            os._exit(1)
        os._exit(0)

    def when_ready():
        if not (
            machine.is_init_done and machine.is_init_done.is_set() and machine.modes["box"].active
        ):
            machine.clock.loop.call_later(0.001, when_ready)
            return
        say(ready=time.monotonic(), version=__version__)
        threading.Thread(target=work, daemon=True).start()

    machine.clock.loop.call_soon(when_ready)
    machine.run()
    sys.exit("MPF stopped before the measurement ended")


def main():
    import statistics
    import subprocess
    import tempfile

    deadline = time.monotonic() + BUDGET_S
    children = []

    def read(proc):
        line = proc.stdout.readline()
        if not line:
            sys.exit("an MPF child failed or ran out of time")
        return json.loads(line)

    with tempfile.TemporaryDirectory(prefix="peer_mpf_") as root:
        write_machine(root)

        def spawn(role):
            env = dict(
                os.environ, TMPDIR=root, PEER_MPF_CHILD=json.dumps([role, root, deadline - 0.4])
            )
            t0 = time.monotonic()
            proc = subprocess.Popen(
                [sys.executable, Path(__file__).resolve()],
                env=env,
                text=True,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
            )
            children.append(proc)
            hello = read(proc)
            return proc, hello["ready"] - t0, hello["version"]

        watchdog = threading.Timer(BUDGET_S + 0.4, lambda: [p.kill() for p in children])
        watchdog.daemon = True
        watchdog.start()
        try:
            # The first child fills the config cache, then idles while the others are measured.
            idler, cold_s, version = spawn("idle")
            presser, start_s, _ = spawn("press")
            presses, starts = read(presser), [start_s]
            while len(starts) < 5 and time.monotonic() + 3 * max(starts) < deadline:
                proc, start_s, _ = spawn("start")
                proc.wait()
                starts.append(start_s)
            idle = read(idler)
        finally:
            for proc in children:
                proc.kill()
                proc.wait()
    print(
        f"cold start {cold_s:.2f} s; {len(starts)} warm starts; "
        f"idle window {idle['window_s']:.1f} s",
        file=sys.stderr,
    )
    say(
        start_s=round(statistics.median(starts), 3),
        rss_mb=round(presses["rss_mb"], 1),
        idle_cpu_pct=round(idle["idle_cpu_pct"], 3),
        press_p50_ms=round(presses["p50"], 3),
        press_p99_ms=round(presses["p99"], 3),
        version=version,
    )


if __name__ == "__main__":
    if "PEER_MPF_CHILD" in os.environ:
        child(*json.loads(os.environ["PEER_MPF_CHILD"]))
    else:
        main()
