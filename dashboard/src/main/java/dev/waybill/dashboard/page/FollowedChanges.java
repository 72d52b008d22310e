package dev.waybill.dashboard.page;

import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.ServiceDown;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

/** The changes that a service has accepted and not ended. Only the session that made one is told its random id. */
@Controller
class FollowedChanges {

    private static final int MOST = 200;
    private static final Notice FORGOTTEN = new Notice(
            Outcome.notKnown("How your last change ended is not known here. The page shows how things stand."),
            null,
            null);

    private final Map<UUID, Supplier<Outcome>> questions =
            Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
                @Override
                protected boolean removeEldestEntry(Map.Entry<UUID, Supplier<Outcome>> eldest) {
                    return size() > MOST;
                }
            });

    Notice follow(Supplier<Outcome> question) {
        UUID id = UUID.randomUUID();
        questions.put(id, question);
        return ask(id);
    }

    @GetMapping("/notices/{id}")
    String askAgain(@PathVariable UUID id, Model model) {
        model.addAttribute("notice", ask(id));
        return "parts :: notice";
    }

    private Notice ask(UUID id) {
        Supplier<Outcome> question = questions.get(id);
        if (question == null) {
            return FORGOTTEN;
        }
        try {
            Outcome outcome = question.get();
            return new Notice(outcome, null, outcome.ended() ? null : id);
        } catch (ServiceDown down) {
            return new Notice(notKnown(down.getMessage()), null, id);
        } catch (Refused refused) {
            return new Notice(notKnown(refused.problem().detail()), null, null);
        }
    }

    private static Outcome notKnown(String why) {
        return Outcome.notKnown("The change was accepted, but how it ended is not known. " + why);
    }
}
