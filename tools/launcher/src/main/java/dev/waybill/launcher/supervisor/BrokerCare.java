package dev.waybill.launcher.supervisor;

import dev.waybill.launcher.supervisor.Disk.Room;
import dev.waybill.servers.Daemon;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Sees RabbitMQ through a full disk. One that outlives a failed write may take connections while its queues stay down,
 * and it may have damaged its files so that it ends at every start.
 */
final class BrokerCare {

    private static final int FAILED_STARTS = 3;

    private final Daemon broker;
    private final Set<ProcessHandle> startedSince = new HashSet<>();
    private Optional<ProcessHandle> onTheFullDisk = Optional.empty();
    private boolean suspect;

    BrokerCare(Daemon broker) {
        this.broker = broker;
    }

    void look(Disk disk) {
        if (disk.room() == Room.FULL) {
            suspect = true;
            onTheFullDisk = broker.process();
            startedSince.clear();
        } else if (suspect && disk.isClearOfFull()) {
            broker.process().ifPresentOrElse(this::running, this::down);
        }
    }

    private void running(ProcessHandle process) {
        if (onTheFullDisk.equals(Optional.of(process))) {
            Journal.say("Ending rabbitmq, so that it reads its queues from the disk again.");
            broker.kill();
        } else {
            startedSince.add(process);
            suspect = !broker.answers();
        }
    }

    private void down() {
        if (startedSince.size() >= FAILED_STARTS) {
            broker.setDataAside().ifPresent(folder -> {
                suspect = false;
                Journal.say("rabbitmq has not started since the disk was full. It begins anew, and its old data is in "
                        + folder);
            });
        }
    }
}
