package dev.waybill.dashboard.access;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class LoginController {

    private static final Map<String, String> REASONS = Map.of(
            "wrong", "That name and password do not match.",
            "slowed", "Too many wrong passwords. Wait a minute, then try again.",
            "expired", "Your session has ended. Log in again.");

    @GetMapping("/login")
    String login(@RequestParam(required = false) @Nullable String why, Model model) {
        model.addAttribute("reason", why == null ? null : REASONS.get(why));
        return "login";
    }
}
