package dev.waybill.delivery.spend;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.shipping.RefundView;
import dev.waybill.contracts.shipping.Spend;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Allow(Role.VIEWER)
@Tag(name = "Statistics")
class SpendController {

    private static final int MOST_DAYS = 366;

    private final Charges charges;
    private final DatabaseClock clock;

    SpendController(Charges charges, DatabaseClock clock) {
        this.charges = charges;
        this.clock = clock;
    }

    @GetMapping("/stats/spend")
    @Operation(summary = "Add up postage by day and method, up to today")
    Spend getSpend(@RequestParam(defaultValue = "30") int days, @RequestParam(defaultValue = "UTC") String zone) {
        if (days < 1 || days > MOST_DAYS) {
            throw Refusal.invalid("/days", "must be from 1 to " + MOST_DAYS);
        }
        ZoneId shops = zoneOf(zone);
        LocalDate today = LocalDate.ofInstant(clock.now(), shops);
        return charges.spend(today.minusDays(days - 1L), today, shops);
    }

    @GetMapping("/refunds")
    @Operation(summary = "List refunds, newest first", description = "By default those that are open or were rejected.")
    Page<RefundView> listRefunds(@RequestParam(required = false) RefundView.@Nullable Status status, PageRequest page) {
        var statuses = status == null ? List.of(RefundView.Status.OPEN, RefundView.Status.REJECTED) : List.of(status);
        Page<Charges.Refund> found = page.page(
                charges.refunds(statuses, page.after(key -> key).orElse(null), page.fetchSize()),
                Charges.Refund::reference);
        return found.map(Charges.Refund::view);
    }

    private static ZoneId zoneOf(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException unknown) {
            throw Refusal.invalid("/zone", "must be a time zone such as Europe/Berlin");
        }
    }
}
