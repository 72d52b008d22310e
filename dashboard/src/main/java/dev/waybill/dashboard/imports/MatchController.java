package dev.waybill.dashboard.imports;

import dev.waybill.contracts.imports.ColumnMatch;
import dev.waybill.contracts.imports.FirstRows;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.util.UUID;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/imports")
class MatchController {

    private final Service orders;
    private final Notices notices;

    MatchController(Services services, Notices notices) {
        this.orders = services.orders();
        this.notices = notices;
    }

    /** Below a dry run the page still has the file, and checks it again. */
    @PostMapping("/{id}/match")
    ResponseEntity<Void> save(
            @PathVariable UUID id, MatchForm form, @RequestParam(defaultValue = "false") boolean belowTheFile) {
        String name = form.name();
        if (name == null || name.chars().anyMatch(c -> c == '/' || c == '\\') || name.matches("\\.+")) {
            throw Refused.because("Give this kind of file a name, without a slash.");
        }
        Route route = Route.to("/column-matches/{name}", name);
        FirstRows top = orders.get(Route.to("/imports/{id}/first-rows", id), FirstRows.class);
        if (orders.find(route, ColumnMatch.class)
                .filter(other -> !other.header().equals(top.header()))
                .isPresent()) {
            throw Refused.because("Files with other columns are called " + name + " already. Choose another name.");
        }
        try {
            orders.send(HttpMethod.PUT, route, form.toMatch(top.header()));
        } catch (Refused refused) {
            throw form.inWords(refused);
        }
        return belowTheFile
                ? ResponseEntity.noContent()
                        .header("HX-Trigger", "columns-matched")
                        .build()
                : notices.go(
                        "/imports", "Files with these columns are now read as " + name + ". Choose the file again.");
    }

    @PostMapping("/matches/forget")
    ResponseEntity<Void> forget(@RequestParam String name) {
        orders.send(HttpMethod.DELETE, Route.to("/column-matches/{name}", name), null);
        return notices.stay("Forgotten. The next such file asks for its columns again.");
    }
}
