package dev.waybill.dashboard.attention;

import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Outages;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Services;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Everything that needs a person, from every {@link Source}. */
@Component
public class Troubles {

    /** @param whole whether both services answered */
    record Count(long items, boolean whole) {

        /** Null for none. */
        public @Nullable String text() {
            if (items == 0) {
                return whole ? null : "?";
            }
            return Show.number(items) + (whole ? "" : "+");
        }
    }

    private final List<Source> sources;
    private final Outages outages;
    private volatile Count lastCount = new Count(0, true);

    Troubles(Services services, Outages outages) {
        this.outages = outages;
        sources = List.of(
                new StuckShipments(services.delivery(), services.orders()),
                new StoreTroubles(services.orders()),
                new OverdueOrders(services.orders()),
                new ParkedMessages(services.orders()),
                new ParkedMessages(services.delivery()),
                new FailedJobs(services.orders()),
                new FailedJobs(services.delivery()),
                new DisabledEndpoints(services.orders()));
    }

    /** Leaves out those of a service that is down. */
    public List<Cause> causes() {
        List<Cause> causes = sources.stream()
                .flatMap(source -> outages.list(source.service(), service -> source.causes()).stream())
                .toList();
        lastCount = new Count(
                causes.stream().mapToLong(Cause::count).sum(),
                outages.sentences().isEmpty());
        return causes;
    }

    /** As of the last time that any page asked, so that the menu costs no call. */
    Count lastCount() {
        return lastCount;
    }

    Source source(String id) {
        return sources.stream()
                .filter(source -> source.id().equals(id))
                .findAny()
                .orElseThrow(() -> Refused.notFound("There is no such list."));
    }
}
