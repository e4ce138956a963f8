#!/usr/bin/env bash
# site.sh FOLDER [ssh] [slurm]
#
# Runs a real sshd, a real Slurm of one node, or both, on loopback, with keys and settings of their own in FOLDER. Once
# they answer it makes FOLDER/ready: `ssh -F FOLDER/ssh_config site` logs in, and SLURM_CONF is FOLDER/slurm.conf.
#
# It then reads lines: `cut` ends sshd and its sessions, and `mend` starts it again. At the end of its input it ends all
# that it started. It exits with 77 if this machine lacks the packages or the rights.
set -euo pipefail
site=$1
wanted=" ${*:2} "
PATH=$PATH:/usr/sbin

skip() { echo "$*" >&2 && exit 77; }
need() { for program in "$@"; do command -v "$program" >/dev/null || skip "$program is not installed"; done; }

free_port() {
    local port
    until port=$((20000 + SRANDOM % 12000)) && ! grep -qi ":$(printf %04X "$port") " /proc/net/tcp; do :; done
    echo "$port"
}

# await PID COMMAND...: waits until the command succeeds, for as long as the daemon lives.
await() {
    until "${@:2}" &>/dev/null; do
        kill -0 "$1" 2>/dev/null || { tail "$site"/*.log >&2 && exit 1; }
        sleep 0.1
    done
}

end_daemon() { [[ -z $1 ]] || { kill "$1" && wait "$1"; } 2>/dev/null || true; }

configure_ssh() {
    local port
    port=$(free_port)
    ssh-keygen -q -t ed25519 -N '' -f "$site/host_key"
    ssh-keygen -q -t ed25519 -N '' -f "$site/user_key"
    echo "[127.0.0.1]:$port $(<"$site/host_key.pub")" >"$site/known_hosts"
    cat >"$site/sshd_config" <<END
ListenAddress 127.0.0.1:$port
HostKey $site/host_key
AuthorizedKeysFile $site/user_key.pub
AuthenticationMethods publickey
PidFile none
StrictModes no
UsePAM no
SetEnv HOME=$site/home SLURM_CONF=$site/slurm.conf OMP_NUM_THREADS=1
END
    cat >"$site/ssh_config" <<END
Host site
    HostName 127.0.0.1
    Port $port
    IdentityFile $site/user_key
    IdentitiesOnly yes
    UserKnownHostsFile $site/known_hosts
    KexAlgorithms curve25519-sha256
END
    # As root, sshd insists on this empty folder, which its service would make.
    ((EUID != 0)) || mkdir -p /run/sshd
}

start_sshd() {
    "$(command -v sshd)" -D -f "$site/sshd_config" -E "$site/sshd.log" </dev/null &
    sshd=$!
    await "$sshd" ssh -F "$site/ssh_config" -o BatchMode=yes site true
}

end_sshd() {
    [[ -n $sshd ]] || return 0
    local sessions
    sessions=$(cat "/proc/$sshd/task/$sshd/children" 2>/dev/null || true)
    end_daemon "$sshd"
    for session in $sessions; do
        # Unless it is root's, a session is served by a further process.
        for server in $(cat "/proc/$session/task/$session/children" 2>/dev/null) "$session"; do
            ! grep -qs '^sshd' "/proc/$server/comm" || kill "$server" 2>/dev/null || true
        done
    done
    sshd=
}

start_slurm() {
    mungekey --create --keyfile="$site/munge.key"
    munged --foreground --force --socket="$site/munge" --key-file="$site/munge.key" --pid-file="$site/munged.pid" \
        --seed-file="$site/munge.seed" </dev/null &>"$site/munged.log" &
    munged=$!
    await "$munged" munge --no-input --socket="$site/munge"

    mkdir "$site/slurm-state" "$site/slurm-spool"
    cat >"$SLURM_CONF" <<END
ClusterName=verbena
SlurmctldHost=$(hostname -s)($address)
SlurmctldPort=$(free_port)
SlurmdPort=$(free_port)
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
SlurmUser=root
# A job that is queued again waits for its credential to expire.
AuthInfo=socket=$site/munge,cred_expire=10
StateSaveLocation=$site/slurm-state
SlurmdSpoolDir=$site/slurm-spool
SlurmctldPidFile=$site/slurmctld.pid
SlurmdPidFile=$site/slurmd.pid
MailProg=/bin/true
MpiDefault=none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
MessageTimeout=60
KillWait=5
NodeName=node NodeHostname=$(hostname -s) NodeAddr=$address CPUs=2
PartitionName=open Nodes=node Default=YES State=UP
PartitionName=closed Nodes=node State=DOWN
END
    slurmctld -D </dev/null &>"$site/slurmctld.log" &
    slurmctld=$!
    await "$slurmctld" bash -c "scontrol ping | grep -q UP"
    slurmd -D -N node </dev/null &>"$site/slurmd.log" &
    slurmd=$!
    await "$slurmd" bash -c "sinfo --noheader --format=%t | grep -qx idle"
}

clean_up() {
    end_sshd
    if [[ -e $site/ready && -n $slurmd ]]; then
        scancel --me --full --signal=KILL || true
        scancel --me || true
        for _ in {1..100}; do
            [[ -n $(squeue --noheader) ]] || break
            sleep 0.2
        done
    fi
    for daemon in "$slurmd" "$slurmctld" "$munged"; do end_daemon "$daemon"; done
}

if [[ $wanted == *" ssh "* ]]; then
    need ssh sshd rsync
fi
if [[ $wanted == *" slurm "* ]]; then
    need munged slurmctld slurmd sbatch
    ((EUID == 0)) || skip "slurmd needs root"
    # Slurm listens on the address of the machine's name, so the name has to stand for loopback.
    address=$(getent ahostsv4 "$(hostname)" | awk 'NR == 1 { print $1 }' || true)
    if [[ $address != 127.* ]]; then
        [[ $(hostname) != localhost ]] && unshare --uts true || skip "$(hostname) is not a name for loopback"
        exec unshare --uts bash -c 'hostname localhost && exec bash "$@"' bash "$0" "$@"
    fi
fi

sshd= munged= slurmctld= slurmd=
export SLURM_CONF=$site/slurm.conf
trap clean_up EXIT
mkdir -p "$site/home"
if [[ $wanted == *" slurm "* ]]; then
    start_slurm
fi
if [[ $wanted == *" ssh "* ]]; then
    configure_ssh
    start_sshd
fi
touch "$site/ready"
while read -r order; do
    case $order in
    cut) end_sshd ;;
    mend) start_sshd ;;
    esac
done
