"""The hotspot, as a file for NetworkManager. docs/hotspot.md gives the reasons."""

import zlib

from companion.phones.network.addresses import HOTSPOT_ADDRESS
from companion.phones.network.requests import Login

UUID = "7ab1ec09-4a10-4e0b-9c57-5d1f3b6e2a80"
CHANNELS = (1, 6, 11)  # those that do not overlap

# It connects by itself, ahead of any other, so that it comes back after the radio has crashed.
PROFILE = """\
[connection]
id=table-companion
uuid={uuid}
type=wifi
interface-name={radio}
autoconnect-priority=999
autoconnect-retries=0

[wifi]
mode=ap
ssid={name}
band=bg
channel={channel}
ap-isolation=1
powersave=2

[ipv4]
method=manual
address1={address}/24

[ipv6]
method=disabled
"""

# Plain WPA2. pmf=1 turns protected frames off, as phones cannot join a Pi that offers them.
SECURITY = """
[wifi-security]
key-mgmt=wpa-psk
psk={password}
proto=rsn;
pairwise=ccmp;
group=ccmp;
pmf=1
"""


def profile(login: Login, radio: str) -> str:
    channel = CHANNELS[zlib.crc32(login.name.encode()) % len(CHANNELS)]  # spreads a hall's boxes
    text = PROFILE.format(
        uuid=UUID, radio=radio, name=login.name, channel=channel, address=HOTSPOT_ADDRESS
    )
    if login.password:
        text += SECURITY.format(password=login.password)
    return text
