package dev.waybill.orders.sms.campaign;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.Page;
import dev.waybill.contracts.sms.CampaignFilter;
import dev.waybill.contracts.sms.Preview;
import dev.waybill.contracts.sms.Preview.Sample;
import dev.waybill.orders.lookup.OrderFilter;
import dev.waybill.orders.lookup.OrderFinder;
import dev.waybill.orders.phone.PhoneNumbers;
import dev.waybill.orders.sms.Segments;
import dev.waybill.orders.sms.Wording;
import dev.waybill.orders.sms.optout.OptOuts;
import dev.waybill.servicekit.paging.PageRequest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds whom a campaign reaches. The preview and the campaign itself both ask here, so they agree. */
@Component
class Audience {

    private static final int SAMPLES = 3;
    private static final int MOST_PREVIEWED = 200_000;

    /** The customer of one order. The number is null if theirs cannot be used. */
    record Member(OrderSnapshot order, @Nullable String number, boolean optedOut) {}

    private final OrderFinder orders;
    private final OptOuts optOuts;

    Audience(OrderFinder orders, OptOuts optOuts) {
        this.orders = orders;
        this.optOuts = optOuts;
    }

    /** Newest order first. A number comes once for each of its orders. */
    Page<Member> page(CampaignFilter filter, @Nullable String cursor) {
        var wanted = new OrderFilter(
                filter.status(), filter.reference(), filter.q(), filter.from(), filter.to(), filter.overdue(), null);
        Page<OrderSnapshot> page =
                orders.listOptedIn(wanted, filter.sku(), new PageRequest(cursor, PageRequest.MAX_LIMIT));
        Map<UUID, String> numbers = new HashMap<>();
        page.items().forEach(order -> PhoneNumbers.of(order).ifPresent(number -> numbers.put(order.id(), number)));
        Set<String> optedOut = optOuts.among(numbers.values());
        return page.map(order ->
                new Member(order, numbers.get(order.id()), optedOut.contains(numbers.getOrDefault(order.id(), ""))));
    }

    Preview preview(CampaignFilter filter, Wording wording) {
        Set<String> seen = new HashSet<>();
        List<Sample> samples = new ArrayList<>();
        long segments = 0;
        long optedOut = 0;
        long invalid = 0;
        long read = 0;
        String cursor = null;
        do {
            Page<Member> page = page(filter, cursor);
            for (Member member : page.items()) {
                String number = member.number();
                if (number == null) {
                    invalid++;
                } else if (member.optedOut()) {
                    optedOut += seen.add(number) ? 1 : 0;
                } else if (seen.add(number)) {
                    String text = wording.fill(member.order());
                    var sample = new Sample(number, text, Segments.of(text));
                    segments += sample.segments();
                    if (samples.size() < SAMPLES) {
                        samples.add(sample);
                    }
                }
            }
            read += page.items().size();
            cursor = page.next();
        } while (cursor != null && read < MOST_PREVIEWED);
        return new Preview(seen.size() - optedOut, segments, optedOut, invalid, cursor == null, samples);
    }
}
