package dev.waybill.servicekit.stats;

import dev.waybill.contracts.operations.MessagingStats;
import dev.waybill.contracts.operations.MessagingStats.OutboxStats;
import dev.waybill.contracts.operations.MessagingStats.TransportStats;
import dev.waybill.messaging.inbox.ParkedMessages;
import dev.waybill.messaging.outbox.Outbox;
import dev.waybill.messaging.transport.Transport;
import dev.waybill.messaging.transport.TransportReading;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Role;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Locale;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Statistics")
class MessagingStatsController {
    private final Outbox outbox;
    private final Transport transport;
    private final String transportKind;
    private final ParkedMessages parked;

    MessagingStatsController(
            Outbox outbox,
            Transport transport,
            @Value("${waybill.transport:rabbitmq}") String transportKind,
            ParkedMessages parked) {
        this.outbox = outbox;
        this.transport = transport;
        this.transportKind = transportKind;
        this.parked = parked;
    }

    @GetMapping("/api/v1/stats/messaging")
    @Allow(Role.VIEWER)
    @Operation(summary = "Show how this service's messages are moving")
    MessagingStats getMessagingStats() {
        TransportReading reading = transport.reading();
        return new MessagingStats(
                new TransportStats(
                        transportKind,
                        reading.state().name().toLowerCase(Locale.ROOT),
                        reading.outgoing(),
                        reading.incoming()),
                new OutboxStats(
                        outbox.depth(),
                        outbox.oldestAge().toMillis(),
                        outbox.oldestLiveAge().toMillis()),
                parked.count());
    }
}
