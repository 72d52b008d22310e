package dev.waybill.dashboard.people;

import dev.waybill.contracts.Problem;
import dev.waybill.contracts.people.CopyState;
import dev.waybill.contracts.people.NewUser;
import dev.waybill.contracts.people.PersonRole;
import dev.waybill.contracts.people.UserChange;
import dev.waybill.contracts.people.UserView;
import dev.waybill.dashboard.access.UserSettings;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Person;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/people")
class PeopleController {

    static final Route UNCONFIRMED = Route.to("/accounts/unconfirmed");

    private final Service orders;
    private final UserSettings settings;
    private final Notices notices;

    PeopleController(Services services, UserSettings settings, Notices notices) {
        this.orders = services.orders();
        this.settings = settings;
        this.notices = notices;
    }

    @GetMapping
    String list(Model model) {
        model.addAttribute("people", orders.all(Route.to("/users"), UserView.class))
                .addAttribute("configured", settings.people())
                .addAttribute("copy", orders.get(UNCONFIRMED, CopyState.class));
        return "people/list";
    }

    @GetMapping("/person")
    String form(@RequestParam(required = false) @Nullable String name, Model model) {
        model.addAttribute("saved", name == null ? null : orders.versioned(route(name), UserView.class));
        return "people/person";
    }

    @PostMapping
    ResponseEntity<Void> add(@RequestParam String name, @RequestParam PersonRole role) {
        if (settings.people().stream().anyMatch(user -> user.name().equalsIgnoreCase(name))) {
            throw Refused.invalid(
                    "The dashboard's settings have a user of that name.",
                    List.of(new Problem.FieldError("/name", "is taken")));
        }
        UserView added = orders.post(Route.to("/users"), new NewUser(name, role), UserView.class);
        return showPassword(added, name + " is added.");
    }

    @PostMapping("/person")
    ResponseEntity<Void> changeRole(@RequestParam String name, @RequestParam PersonRole role) {
        orders.send(HttpMethod.PUT, route(name).ifUnchanged(), new UserChange(name, role));
        return notices.go("/people", "%s has the role %s.".formatted(name, role.wireName()));
    }

    @PostMapping("/person/reset")
    ResponseEntity<Void> reset(@RequestParam String name) {
        // The reset would end the log-in that is to be shown the new password.
        if (Person.current().orElseThrow().name().equalsIgnoreCase(name)) {
            throw Refused.because("Change your own password under your name in the menu.");
        }
        return showPassword(
                orders.post(Route.to("/users/{name}/reset", name), null, UserView.class), name + " is logged out.");
    }

    @PostMapping("/person/remove")
    ResponseEntity<Void> remove(@RequestParam String name) {
        orders.send(HttpMethod.DELETE, route(name).ifUnchanged(), null);
        return notices.go("/people", name + " is removed and logged out.");
    }

    private ResponseEntity<Void> showPassword(UserView person, String news) {
        return person.password() == null
                ? notices.goAndWarn(
                        "/people", news + " Their first password is not shown twice. If you missed it, reset it.")
                : notices.goWithSecret(
                        "/people",
                        news
                                + " Give them this password, which is shown only now. They choose their own when they log in.",
                        person.password());
    }

    private static Route route(String name) {
        return Route.to("/users/{name}", name);
    }
}
