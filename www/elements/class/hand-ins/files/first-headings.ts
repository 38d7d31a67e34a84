// A class's file was first headed in the teacher's language. These are a format, and never change.

export const FIRST_HEADINGS = {
  name: ["Nombre", "Nom", "姓名", "الاسم"],
  formula: ["Fórmula", "Formule", "Formel", "公式", "الصيغة"],
  moves: ["Mínimo de jugadas", "Minimum de coups", "Wenigste Züge", "最少步数", "أقل عدد نقلات"],
  helped: ["Con ayuda", "Avec aide", "Mit Hilfe", "用过帮助", "بمساعدة"],
  prediction: ["Predicción", "Prévision", "Vermutung", "预测", "التوقّع"],
};

/** What it had in place of a name, with any file's name after it in brackets. */
export const NO_NAME = ["No name", "Sin nombre", "Sans nom", "Ohne Namen", "未署名", "بلا اسم"];
