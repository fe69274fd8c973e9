#!/bin/bash
# Builds a stand-in for Raspberry Pi OS Lite from Debian's archive alone: stand_in.sh IMAGE WHEEL
# It has that system's partitions, groups, locked user and first-boot services, to try `make image`
# on. It lacks the Pi's own kernel, overlays and firmware, so never write it to a card.
set -euo pipefail
readonly image=$1 lgpio=$2 tree=$1.tree
readonly BOOT_AT=16384 BOOT_SECTORS=1048576 ROOT_AT=1064960 ID=5ca1ab1e

packages=systemd-sysv,udev,dbus,sudo,login,kmod,zstd,procps,python3,network-manager,openssh-server
packages+=,linux-image-arm64,initramfs-tools,cloud-guest-utils,fdisk,e2fsprogs,dosfstools,curl
rm -rf "$tree" "$image"
# shellcheck disable=SC2016 # mmdebstrap gives each hook the tree
mmdebstrap --mode=root --arch=arm64 --variant=apt --include=$packages --skip=check/qemu \
    --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt=force-unsafe-io \
    --essential-hook='mkdir -p "$1/etc/initramfs-tools/conf.d"
        echo MODULES=list >"$1/etc/initramfs-tools/conf.d/few"' \
    trixie "$tree"
rm "$tree/etc/dpkg/dpkg.cfg.d/99mmdebstrap"
printf '%s\n' bcm2835 bcm2835-dma sdhci-iproc ext4 crc32c >>"$tree/etc/initramfs-tools/modules"
chroot "$tree" update-initramfs -u

for group in gpio i2c spi; do chroot "$tree" groupadd --system $group; done
chroot "$tree" useradd --create-home --groups sudo pi
printf '%s\n' 'SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"' \
    'SUBSYSTEM=="i2c-dev", GROUP="i2c", MODE="0660"' >"$tree/etc/udev/rules.d/99-com.rules"
python3 -m zipfile --extract "$lgpio" "$tree/usr/lib/python3/dist-packages"

# As pi-gen leaves them: a wizard that waits for a keyboard, and a root that grows at the first boot.
cat >"$tree/usr/lib/systemd/system/userconfig.service" <<UNIT
[Unit]
Description=Stands in for the wizard that asks for a user
[Service]
Type=oneshot
ExecStart=sleep infinity
[Install]
WantedBy=multi-user.target
UNIT
cat >"$tree/usr/lib/systemd/system/rpi-resize.service" <<UNIT
[Unit]
Description=Stands in for what grows the root to fill the card
ConditionFirstBoot=yes
ConditionKernelCommandLine=resize
Wants=first-boot-complete.target
Before=first-boot-complete.target
[Service]
Type=oneshot
ExecStart=sh -c 'root=\$\$(findmnt -no SOURCE /); growpart \$\${root%%p2} 2 && resize2fs \$\$root'
[Install]
WantedBy=multi-user.target
UNIT
chroot "$tree" sh -ec 'systemctl enable userconfig rpi-resize; systemctl disable ssh getty@tty1'
mkdir -p "$tree/etc/systemd/system-preset" "$tree/boot/firmware"
echo 'disable ssh*' >"$tree/etc/systemd/system-preset/10-no-ssh.preset"
ln -s /dev/null "$tree/etc/systemd/system/systemd-firstboot.service"
echo uninitialized >"$tree/etc/machine-id"
echo raspberrypi >"$tree/etc/hostname"
echo '127.0.0.1 localhost raspberrypi' >"$tree/etc/hosts"
echo 'Raspberry Pi reference: a stand-in' >"$tree/etc/rpi-issue"
printf '%s\n' "PARTUUID=$ID-01 /boot/firmware vfat defaults 0 2" \
    "PARTUUID=$ID-02 / ext4 defaults,noatime 0 1" >"$tree/etc/fstab"
rm -f "$tree"/etc/ssh/ssh_host_*

truncate --size 1800M "$image"
printf '%s\n' "label-id: 0x$ID" "start=$BOOT_AT,size=$BOOT_SECTORS,type=c" "start=$ROOT_AT,type=83" |
    sfdisk --quiet "$image"
boot=$image@@$((BOOT_AT * 512))
mformat -i "$boot" -T $BOOT_SECTORS -F -v bootfs ::
mcopy -i "$boot" "$tree"/boot/vmlinuz-* ::kernel8.img
mcopy -i "$boot" "$tree"/boot/initrd.img-* ::initramfs8
mcopy -i "$boot" "$tree"/usr/lib/linux-image-*/broadcom/bcm{2837-rpi-3,2711-rpi-4}-b.dtb ::
printf '#dtparam=i2c_arm=on\n[cm4]\notg_mode=1\n[all]\n' | mcopy -i "$boot" - ::config.txt
echo "console=tty1 root=PARTUUID=$ID-02 rootfstype=ext4 fsck.repair=yes rootwait resize" |
    mcopy -i "$boot" - ::cmdline.txt
mke2fs -q -t ext4 -L rootfs -E offset=$((ROOT_AT * 512)) -d "$tree" "$image" 1280M
rm -rf "$tree"
