import type { Comparison } from "../../api/types";
import { tOr } from "..";
import type { ServerWords } from "../server";

const icon = (name: string) => tOr(`page.flip.icons.${name}`, name);
const item = ({ title, number }: { title: string; number: number }) =>
  title ? `« ${title} »` : `l’objet ${number}`;
const withDetail = (lead: string) => (said: string) => `${lead} Détail en anglais : ${said}`;

const COMPARISONS: Record<Comparison, (value: number) => string> = {
  "<": (value) => `à moins de ${value}`,
  "<=": (value) => `à ${value} ou moins`,
  "=": (value) => `à ${value} exactement`,
  "!=": (value) => `ailleurs qu’à ${value}`,
  ">=": (value) => `à ${value} ou plus`,
  ">": (value) => `à plus de ${value}`,
};

export const fr: ServerWords = {
  signs: {
    change: ({ scale, by }) => `${scale} ${by < 0 ? "−" : "+"}${Math.abs(by)}`,
    set: ({ scale, value }) => `${scale} à ${value}`,
    draw: (sign) => (sign.icon === "hand" ? "Piocher un objet" : `Piocher une carte ${icon(sign.icon)}`),
    all: (sign) =>
      `Toutes les cartes ${icon(sign.icon)} (${sign.count}) ${{ aside: "sur la pile", back: "sous la pile", mix: "mêlées à la pile" }[sign.where]}`,
    take: ({ what, number }) =>
      `Prendre ${{ COUNTER: "le COMPTEUR", item: "l’objet", card: "la carte" }[what]} ${number}`,
    lose: (sign) => `Perdre ${item(sign)}`,
    flip: ({ edge }) => `Retourner (${edge === "long" ? "grand" : "petit"} côté)`,
    place: ({ where }) =>
      ({ top: "Laisser dessus", back: "Sous la pile", discard: "Défausser", keep: "Garder" })[where],
    "discard-pile": () => "Défausser la pile",
    end: () => "Fin de l’histoire",
  },
  clauses: {
    has: (clause) => [`avoir ${item(clause)}`, ""],
    lacks: (clause) => [`ne pas avoir ${item(clause)}`, ""],
    compare: ({ key, scale, sign, value }, scales) => [
      `avoir ${scale} ${COMPARISONS[sign](value)}`,
      key in scales ? `${scale} est à ${scales[key]}` : `${scale} n’est pas sur votre COMPTEUR`,
    ],
  },
  condition: (ways, facts) =>
    [`Il faut ${ways.map((way) => way.join(" et ")).join(", ou ")}`, facts.filter(Boolean).join(" et ")]
      .filter(Boolean)
      .join(", mais "),
  keepIt: "Le garder.",
  refusals: {
    // Playing
    closed: "Cette option est verrouillée.",
    locked: "Les positions qu’une carte Solution a montrées sont verrouillées.",
    "no-free-move": "Les cartes ne se déplacent gratuitement qu’après une erreur.",
    "no-option": "Cette carte n’a pas cette option.",
    "no-past": "Il n’y a rien à annuler ni à rétablir.",
    "no-place": "La frise n’a pas cette position.",
    "no-tokens": "Il ne reste plus de jetons.",
    "not-an-end": "Une carte se pose avant ou après la frise, jamais au milieu.",
    "not-in-hand": "Cette carte n’est pas dans votre main.",
    "not-now": "Ce n’est pas possible à ce moment de la partie.",
    "not-placed": "Cette carte n’est pas sur la frise.",
    over: "Il n’y a plus rien à choisir. Vous pouvez encore annuler.",
    players: "Cette histoire ne se joue pas à ce nombre de joueurs.",
    "same-place": "Cette carte y est déjà.",
    stale: "Quelqu’un a joué juste avant vous. Regardez la table, puis réessayez.",
    // The table
    "claims-full": "Trop de monde attend déjà la réponse de l’hôte.",
    companion: "Un compagnon ne peut que tenir des cartes.",
    damaged: "Cette sauvegarde est abîmée et ne s’ouvre plus. Les autres parties n’ont rien.",
    "fresh-deal": "Une histoire Thread est toujours redistribuée.",
    "host-stays": "L’hôte doit confier la table à quelqu’un avant de la quitter.",
    "no-claim": "Cette personne n’a pas demandé de place.",
    "no-code": "Un code de donne compte huit lettres et chiffres, comme 7K2M-QX94.",
    "no-member": "Cette personne n’est pas à la table.",
    "no-seat": "Cette personne n’a pas de place.",
    "no-table": "Aucune table ne répond à ce nom. Vérifiez l’orthographe, ou demandez le lien à l’hôte.",
    "not-companion": "Cette personne joue ses cartes elle-même.",
    "not-host": "C’est réservé à l’hôte.",
    "not-seated": "Vous n’avez pas de place à cette table.",
    "seats-full": "Toutes les places sont prises. Vous pouvez toujours regarder.",
    "table-locked": "L’hôte a verrouillé cette table.",
    "table-spent": "Cette table a épuisé ses actions. Ouvrez-en une autre.",
    "talk-spent": "Cette table a épuisé ses messages et ses arrivées. Les cartes se jouent toujours.",
    undescribed: "Un compagnon ne peut pas jouer cette histoire : des images n’ont pas de description.",
    waiting: "Attendez que l’hôte vous rende votre place.",
    "watchers-full": "Cette table ne peut plus accueillir de spectateurs.",
    watching: "Il faut une place à la table pour faire cela.",
    // The server and its shelf
    "bad-pack": withDetail("Ce fichier ne contient pas d’histoire lisible."),
    "fixed-deck": "Cette histoire est fournie avec le serveur : elle reste sur l’étagère.",
    malformed: withDetail("Le serveur n’a pas compris la demande."),
    newer: "Cette partie demande une version plus récente de Taledeck.",
    "no-deck": "Cette histoire n’est pas, ou plus, sur l’étagère.",
    "no-network": "Cet ordinateur n’est sur aucun réseau. Connectez-le à un Wi-Fi, puis réessayez.",
    "no-picture": "Cette image est introuvable.",
    "no-route": "Le serveur ne connaît pas cette adresse.",
    "not-owner": "C’est réservé à la personne qui a lancé ce serveur.",
    "print-option": withDetail("Ce réglage d’impression ne convient pas."),
    "server-full": "Ce serveur ne peut plus accueillir de tables. Supprimez-en une, ou revenez plus tard.",
    "shelf-full": "L’étagère est pleine. Retirez d’abord une histoire.",
    store: "Le serveur ne peut rien enregistrer pour l’instant. Rien n’est perdu : réessayez.",
    "too-large": "C’est trop volumineux pour ce serveur.",
    "too-much": "Le serveur reçoit trop de demandes. Patientez un instant, puis réessayez.",
    "too-slow": "L’envoi a pris trop de temps. Réessayez.",
    unprintable: withDetail("Cette histoire n’a pas pu être imprimée."),
    "wrong-host": withDetail("Ce serveur ne répond pas à cette adresse."),
    "wrong-origin": "Les pages d’autres sites ne peuvent pas utiliser ce serveur.",
    // The studio
    broken: "Le fichier contient des erreurs. Corrigez-les d’abord.",
    changed: "Le jeu a été modifié hors de cette page : ce changement n’est pas enregistré.",
    duplicate: "Ce chapitre contient déjà cette image, ou ce nom.",
    full: "Ce chapitre est plein. Ajoutez-en un autre.",
    gone: "Cette partie du jeu n’existe plus.",
    layout: "Le studio ne sait pas modifier ce passage tel qu’il est écrit. Modifiez-le dans le fichier.",
    limit: "Ce n’est pas enregistré : le texte du jeu serait trop long.",
    "not-flip": "Il n’y a pas de jeu Flip à montrer.",
    "not-saved": withDetail("Le jeu n’a pas été enregistré."),
    picture: withDetail("Une image est inutilisable."),
    "read-only": "Ce jeu est en lecture seule. Faites-en une copie pour le modifier.",
    unfit: withDetail("Ce n’est pas enregistré."),
  },
};
