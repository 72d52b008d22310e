package dev.waybill.dashboard.stores;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.store.OrderMend;
import dev.waybill.contracts.store.StoreProblem;
import dev.waybill.contracts.store.StoreView;
import dev.waybill.dashboard.page.Countries;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.util.UUID;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/stores/{id}/problems/{problemId}")
class ProblemController {

    private final Service orders;
    private final Notices notices;

    ProblemController(Services services, Notices notices) {
        this.orders = services.orders();
        this.notices = notices;
    }

    @GetMapping
    String show(@PathVariable UUID id, @PathVariable UUID problemId, Model model) {
        var listed = new ListedProblem(id, orders.get(route(id, problemId, ""), StoreProblem.class));
        model.addAttribute("store", orders.get(Route.to("/stores/{id}", id), StoreView.class))
                .addAttribute("listed", listed)
                .addAttribute("countries", Countries.ALL);
        if (listed.allows(StoreProblem.Action.MEND)) {
            try {
                model.addAttribute("details", orders.await(route(id, problemId, "/details"), OrderMend.class));
            } catch (Refused unread) {
                model.addAttribute("failure", unread.problem().detail());
            }
        }
        return "stores/problem";
    }

    @PostMapping("/mend")
    ResponseEntity<Void> mend(@PathVariable UUID id, @PathVariable UUID problemId, OrderMend typed) {
        OrderSnapshot order = orders.post(route(id, problemId, "/mend"), typed, OrderSnapshot.class);
        return notices.go("/stores/" + id, Show.orderName(order.reference(), order.id()) + " is placed.");
    }

    @PostMapping("/accept")
    ResponseEntity<Void> accept(@PathVariable UUID id, @PathVariable UUID problemId) {
        return mend(id, problemId, new OrderMend(null, null));
    }

    @PostMapping("/retry")
    ResponseEntity<Void> retry(@PathVariable UUID id, @PathVariable UUID problemId) {
        orders.post(route(id, problemId, "/retry"));
        return notices.goAndFollow("/stores/" + id, () -> new StoreProgress(orders, id).ofRetry(problemId));
    }

    @PostMapping("/dismiss")
    ResponseEntity<Void> dismiss(@PathVariable UUID id, @PathVariable UUID problemId) {
        orders.post(route(id, problemId, "/dismiss"));
        return notices.go("/stores/" + id, "It is off the list.");
    }

    private static Route route(UUID id, UUID problemId, String action) {
        return Route.to("/stores/{id}/problems/{problemId}" + action, id, problemId);
    }
}
