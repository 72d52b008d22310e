package dev.waybill.dashboard.access;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Problem;
import dev.waybill.contracts.people.PasswordChange;
import dev.waybill.contracts.people.UserView;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Person;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Instant;
import java.util.List;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

/** Lets anybody who is logged in choose their own password. */
@Controller
@RequestMapping(LogIn.PASSWORD_PAGE)
class PasswordController {

    private final Service orders;
    private final PasswordCheck passwords;
    private final LogIns logIns;
    private final Notices notices;

    PasswordController(Services services, PasswordCheck passwords, LogIns logIns, Notices notices) {
        this.orders = services.orders();
        this.passwords = passwords;
        this.logIns = logIns;
        this.notices = notices;
    }

    @GetMapping
    String form(Model model) {
        LogIn logIn = LogIn.current().orElseThrow();
        model.addAttribute("person", logIn.person()).addAttribute("first", logIn.mustChoosePassword());
        return "password";
    }

    /** The fields are read as they came, since binding would trim them and the log-in form does not. */
    @PostMapping
    ResponseEntity<Void> change(HttpServletRequest request, HttpServletResponse response) {
        LogIn logIn = LogIn.current().orElseThrow();
        Person person = logIn.person();
        var change = new PasswordChange(
                requireNonNullElse(request.getParameter("current"), ""),
                requireNonNullElse(request.getParameter("password"), ""));
        if (person.version() == null) {
            throw Refused.because("Your password is in the dashboard's settings, and is changed there.");
        }
        if (!change.password().equals(request.getParameter("again"))) {
            throw refusal("/again", "is not the same");
        }
        try {
            passwords.check(person.name(), change.current(), request.getRemoteAddr());
        } catch (Setback.Met met) {
            throw met.setback() == Setback.WRONG
                    ? refusal("/current", "is not your current password")
                    : Refused.because(met.setback().sentence());
        }
        UserView changed = orders.put(Route.to("/users/{name}/password", person.name()), change, UserView.class);
        logIns.keep(LogIn.of(changed, Instant.now()).continuing(logIn), request, response);
        return notices.go(person.home(), "Your password is changed, and you are logged out everywhere else.");
    }

    private static Refused refusal(String field, String fault) {
        return Refused.invalid("The password is not changed.", List.of(new Problem.FieldError(field, fault)));
    }
}
